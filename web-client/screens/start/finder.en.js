// The questions that find a family's game, in English.

export default {
  /** In the order of asking. @type {Record<string, {title: string, answers: Record<string, string>}>} */
  questions: {
    melds: {
      title: "You have three queens. Where do they go?",
      answers: {
        stay: "On the table, and there they stay",
        shared: "On the table, where anyone may rearrange them",
        held: "They stay in my hand until the end",
      },
    },
    first: {
      title: "What do you need to lay down for the first time?",
      answers: {
        points: "Enough points, such as 40",
        task: "Certain sets and runs, different in each round",
        nothing: "Nothing special",
      },
    },
    made_of: {
      title: "What do you play with?",
      answers: { paper: "Playing cards", numbers: "Numbered tiles on a rack" },
    },
    habit: {
      title: "Which is most like your table?",
      answers: {
        few_jokers: "Two jokers, and a short match",
        many_jokers: "Six jokers, and a long evening",
        out_of_turn: "Six jokers, and you may ask for a discard out of turn",
        hand_counts: "Only the cards left in your hand count",
        laid_counts: "The cards that you lay down score for you",
      },
    },
  },
  found: "This sounds like your game",
  adjust: "Whatever you do differently can be set in the house rules.",
  again: "Start again",
  takeIt: "Choose it",
};
