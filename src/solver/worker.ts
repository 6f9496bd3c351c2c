import { createAdviser, type Answers, type History } from './adviser.ts';

export interface Request {
  readonly question: keyof Answers;
  readonly history: History;
}

const adviser = createAdviser();

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  self.postMessage(adviser[data.question](data.history));
};
