import { createAdviser } from './adviser.ts';
import type { Answers, GameLog } from './answers.ts';

export interface Inquiry {
  readonly question: keyof Answers;
  readonly log: GameLog;
}

/** First comes `heard`, at once. A review then comes in several replies, each fuller than the last. */
export type Reply<Answer = unknown> =
  'heard' | { readonly answer: Answer; readonly isLast: boolean };

const adviser = createAdviser();

self.onmessage = ({ data: { question, log } }: MessageEvent<Inquiry>): void => {
  const reply = (answer: unknown, isLast: boolean): void =>
    self.postMessage({ answer, isLast } satisfies Reply);
  self.postMessage('heard' satisfies Reply);
  if (question === 'review') for (const review of adviser.review(log)) reply(review, review.done);
  else reply(adviser[question](log), true);
};
