"""Best Laid Plans, but the worst plan that still goes for the Score wins."""

from heists.rules.larceny.modes.best_laid_plans import BestLaidPlans


class WorstLaidPlans(BestLaidPlans):
    key = "worst_laid_plans"
    name = "Worst Laid Plans"
    summary = "Pitch the most dreadful plan you can. It still has to go for the Score."
    recommended = False
    question = "Pick the worst plan"
