import { lines } from '../rules/lines.ts';
import { paper } from '../rules/paper.ts';
import { Replay } from '../rules/replay.ts';
import type { RulesId } from '../rules/rule-set.ts';
import type { Choices, GameLog, Hint, Judgement, Review } from './answers.ts';
import { sortChoices } from './analysis/choices.ts';
import { createClassicExpert } from './classic/expert.ts';
import type { Expert } from './expert.ts';
import type { Measures } from './habits.ts';
import { hint, judge } from './analysis/hint.ts';
import { measure } from './analysis/measure.ts';
import { review } from './analysis/review.ts';
import { createSheetExpert } from './sheet/expert.ts';
import { tenExpert } from './ten/expert.ts';

export interface Adviser {
  readonly hint: (log: GameLog) => Hint;
  readonly choices: (log: GameLog) => Choices;
  readonly judge: (log: GameLog) => Judgement;
  readonly review: (log: GameLog) => Generator<Review, void>;
  readonly measure: (log: GameLog) => Measures;
}

/** It remembers what it has proven, so keep one. `mostNodes` lowers each rule set's budget. */
export function createAdviser(mostNodes = Infinity): Adviser {
  const experts: Record<RulesId, Expert> = {
    classic: createClassicExpert(),
    ten: tenExpert,
    lines: createSheetExpert(lines),
    paper: createSheetExpert(paper),
  };

  function ask<Answer>(
    question: (expert: Expert, replay: Replay) => Answer,
  ): (log: GameLog) => Answer {
    return ({ rules, start, moves }) => {
      const expert = { ...experts[rules], nodes: Math.min(experts[rules].nodes, mostNodes) };
      return question(expert, new Replay(expert.rules, start, moves));
    };
  }

  return {
    hint: ask(hint),
    choices: ask((expert, replay) => sortChoices(expert, replay.last, { nodes: expert.nodes })),
    judge: ask(judge),
    review: ask(review),
    measure: ask(measure),
  };
}
