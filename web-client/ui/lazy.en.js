export default {
  loading: "Loading. This opens as soon as the connection allows.",
};
