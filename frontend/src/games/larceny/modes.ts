const PLAN = "Everyone plays two to five Fixes, in order, and writes the plan that ties them together.";

export const MODES: Record<string, [name: string, rules: string]> = {
  classic: [
    "Classic",
    "A round has one Score and two Catches. Put one of your seven Fixes on each Catch. Each Catch is worth a point to the Fix that the Chief likes best, and winning both also wins the Score: three points in all.",
  ],
  best_laid_plans: ["Best Laid Plans", `${PLAN} The Chief’s favourite takes the Score, worth one point.`],
  worst_laid_plans: [
    "Worst Laid Plans",
    `${PLAN} The point goes to the worst plan that is still an honest try for the Score.`,
  ],
  on_the_run: [
    "On the Run",
    "You hold three Fixes and there is no Score. One Fix has to deal with both Catches, for one point.",
  ],
  twist: [
    "Larceny with a Twist",
    "Play one Fix on the Catch of your choice. The Chief pins a Fix from the smaller pile to its Catch and says how it makes things worse; an empty pile gets a fresh Catch instead. Everyone draws and plays again on the twisted Catch. Points are as in Classic, and the pinned Fix earns its owner one more.",
  ],
  heist: [
    "Heist",
    "The Crew plays together, with open hands of four Fixes (six at a table of up to four). The Chief picks the Score and sets a Catch for each stage: Gather Intel, Get In, Get the Score and Get Out. Anyone may play a Fix and say what they do. If the Chief finds it not enough, someone else must add to it. Clear the last stage with a card still in hand and the whole Crew wins.",
  ],
  troubleshooters: [
    "Troubleshooters",
    "The Mark’s team shares seven Catches and the Crew shares seven Fixes, with no more to come. For each Score both teams play a card, the two turn up together, and the Chief picks a side. Four Scores win.",
  ],
  black_bag_job: [
    "Black Bag Job",
    "See the job, then keep seven of ten new Fixes. Tell a plan with two to five of them. The Chief interrupts each plan with a surprise Catch, which you must beat with what is left in your bag. The best job takes the Score; a lone thief takes it if the Chief is convinced.",
  ],
  brainstorming: ["Brainstorming", "One Catch, one Fix each, one point."],
};
