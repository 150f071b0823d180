// The network of rummy_bots.games.romme.expert, and its training by Adam.
#pragma once
#include <cmath>
#include <cstdio>

#include "rules.h"

// The extras come last. They are 0 at the tables of the basic network, which is written without them.
constexpr int BASIC = 74, INPUTS = BASIC + 13;

struct Features {
  float values[INPUTS]{};
  int size = 0;
};

template <int IN, int OUT, int USED = IN>
struct Layer {
  using Matrix = float[IN + 1][OUT];  // the last row is the bias
  alignas(64) Matrix weights{}, slopes{}, means{}, squares{};

  explicit Layer(Luck& luck) {
    for (int in = 0; in < USED; in++)
      for (float& weight : weights[in]) weight = (uniform(luck) - .5f) * 3 / std::sqrt(USED);
  }

  std::array<float, OUT> operator()(const float* inputs, bool rectified = true) const {
    std::array<float, OUT> sums;
    for (int out = 0; out < OUT; out++) sums[out] = weights[IN][out];
    for (int in = 0; in < IN; in++)
#pragma omp simd
      for (int out = 0; out < OUT; out++) sums[out] += inputs[in] * weights[in][out];
    if (rectified)
      for (float& sum : sums) sum = std::max(sum, 0.f);
    return sums;
  }

  void note(const float* inputs, const std::array<float, OUT>& errors) {
    for (int in = 0; in <= IN; in++)
#pragma omp simd
      for (int out = 0; out < OUT; out++) slopes[in][out] += (in < IN ? inputs[in] : 1) * errors[out];
  }

  std::array<float, IN> passed_back(const std::array<float, IN>& inputs, const std::array<float, OUT>& errors) {
    note(inputs.data(), errors);
    std::array<float, IN> back{};
    for (int in = 0; in < IN; in++) {
      for (int out = 0; out < OUT; out++) back[in] += weights[in][out] * errors[out];
      back[in] *= inputs[in] > 0;
    }
    return back;
  }

  void step(float rate) {
    for (int in = 0; in <= IN; in++)
      for (int out = 0; out < OUT; out++) {
        float &slope = slopes[in][out], &mean = means[in][out], &square = squares[in][out];
        mean += .1f * (slope - mean), square += .005f * (slope * slope - square), slope = 0;
        weights[in][out] -= rate * (mean / (std::sqrt(square) + 1e-4f) + .005f * weights[in][out]);
      }
  }

  bool read(FILE* file, float scale) {
    auto next = [&](float& weight) { return fscanf(file, "%*[][,\n]%f", &weight) == 1 && (weight /= scale, true); };
    for (int out = 0; out < OUT; out++)
      for (int in = 0; in <= USED; in++)
        if (!next(weights[in < USED ? in : IN][out])) return false;
    return true;
  }

  void write(FILE* file, float scale, int inputs = IN) const {
    for (int out = 0; out < OUT; out++) {
      for (int in = 0; in < inputs; in++)
        fprintf(file, "%s%.4f", in ? "," : out ? ",\n[[" : "[[[", scale * weights[in][out]);
      fprintf(file, "],%.4f]", scale * weights[IN][out]);
    }
    fprintf(file, "]");
  }
};

class Network {
  static constexpr int BATCH = 256;
  Layer<INPUTS, 48, BASIC> first;
  Layer<48, 16> second;
  Layer<16, 1> last;
  float scale;
  long seen = 0;

 public:
  Network(Luck& luck, float scale) : first(luck), second(luck), last(luck), scale(scale) {}

  float operator()(const Features& features) const {
    return scale * last(second(first(features.values).data()).data(), false)[0];
  }

  void learn(const Features& features, float target, float rate) {
    auto hidden = first(features.values);
    auto deeper = second(hidden.data());
    float error = last(deeper.data(), false)[0] - target / scale;
    first.note(features.values, second.passed_back(hidden, last.passed_back(deeper, {error})));
    if (++seen % BATCH == 0) first.step(rate), second.step(rate), last.step(rate);
  }

  // Reads a basic network.
  bool read(FILE* file) { return first.read(file, 1) && second.read(file, 1) && last.read(file, scale); }

  void write(FILE* file, int inputs) const {
    fprintf(file, "["), first.write(file, 1, inputs), fprintf(file, ",\n"), second.write(file, 1);
    fprintf(file, ",\n"), last.write(file, scale), fprintf(file, "]\n");
  }
};
