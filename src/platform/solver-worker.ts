import type { Answers, GameLog } from '../solver/answers.ts';
import type { Inquiry, Reply } from '../solver/worker.ts';

/** Rejects if `signal` aborts, or the solver crashes, cannot load or keeps falling silent. */
export type Ask = <Question extends keyof Answers>(
  question: Question,
  log: GameLog,
  signal?: AbortSignal,
  onProgress?: (answer: Answers[Question]) => void,
) => Promise<Answers[Question]>;

/**
 * A worker can die without any event, and a busy one answers no pings. But questions take turns, so
 * each finds it idle, and a live one says at once that it has heard. Only a search may take long.
 */
const PATIENCE_MS = { toStart: 8000, toHear: 2000, toSearch: 45_000 };

class Silence extends Error {}

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

const askOnce: Ask = (question, log, signal, onProgress) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopWaiting = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    };
    // A busy worker reads no messages, so the only way to stop it is to end it.
    const end = (reason: Error): void => {
      stopWaiting();
      worker?.terminate();
      worker = undefined;
      reject(reason);
    };
    const stop = (event: Event): void => {
      event.preventDefault();
      end(new Error('The solver stopped'));
    };
    const wait = (patience: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => end(new Silence('The solver fell silent')), patience);
    };

    const patience = worker ? PATIENCE_MS.toHear : PATIENCE_MS.toStart;
    worker ??= new Worker(new URL('../solver/worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = stop;
    worker.onmessage = ({ data }: MessageEvent<Reply<Answers[typeof question]>>) => {
      wait(PATIENCE_MS.toSearch);
      if (data === 'heard') return;
      if (!data.isLast) return onProgress?.(data.answer);
      stopWaiting();
      resolve(data.answer);
    };
    worker.postMessage({ question, log } satisfies Inquiry);
    signal?.addEventListener('abort', stop);
    wait(patience);
  });

/** A new worker gets the question that another left unanswered. */
const askTwice: Ask = (...asked) =>
  askOnce(...asked).catch((error: unknown) => {
    if (error instanceof Silence) return askOnce(...asked);
    throw error;
  });

/** The search, on a thread of its own, which starts with the first question. They take turns. */
export const ask: Ask = (...asked) => {
  const answer = queue.then(() => askTwice(...asked));
  queue = answer.catch(() => {});
  return answer;
};
