/** Runs: boards that follow one another from a seed, under one score. */
import { makeNotation } from '../rules/notation.ts';
import type { Game, Run } from './game.ts';
import { trialOutcome } from './help.ts';

export const LIVES = 3;
export const LONGEST_SEED = 40;

/** How far a run got. There is one for each seed of a mode: that of its first play. */
export interface RunResult {
  readonly id: string;
  readonly mode: string;
  readonly began: number;
  /** When it reached this score. */
  readonly at: number;
  readonly score: number;
  /** The stage or puzzle that it reached, counted from 1. */
  readonly reached: number;
  readonly helped: boolean;
  readonly isOver: boolean;
}

export function isSeed(text: string): boolean {
  return text.length <= LONGEST_SEED && /^[\p{L}\p{N}]+$/u.test(text);
}

export function runId(mode: string, seed: string): string {
  return `${mode}/${seed}`;
}

/** The boards that have cost a life, this one included. */
export function missesIn(game: Game): readonly string[] {
  const earlier = game.run?.misses;
  if (!earlier) return [];
  const isMissed = trialOutcome(game) === 'missed';
  return isMissed ? [...earlier, makeNotation(game.rules, game.start)] : earlier;
}

export function livesLeft(game: Game): number {
  return LIVES - missesIn(game).length;
}

/** With lives, the score is the number of boards solved. */
export function scoreOf(game: Game): number {
  const misses = game.run?.misses;
  if (!misses) return game.position.score;
  const earlier = Math.max(0, game.carried.boards - misses.length);
  return earlier + Number(trialOutcome(game) === 'solved');
}

export function isRunOver(game: Game): boolean {
  return game.run?.misses ? livesLeft(game) <= 0 : !!game.run && game.outcome === 'lost';
}

/** The run as the next board takes it up. Where there are lives, help costs one and leaves no mark. */
export function runAfter(game: Game): Run | undefined {
  const { run, assisted } = game;
  if (run?.misses) return { ...run, misses: missesIn(game) };
  return run && assisted ? { ...run, helped: true } : run;
}

export function resultOfRun(mode: string, game: Game, at: number): RunResult {
  const { seed, began, helped } = runAfter(game)!;
  return {
    id: runId(mode, seed),
    mode,
    began,
    at,
    score: scoreOf(game),
    reached: game.carried.boards + 1,
    helped: !!helped,
    isOver: isRunOver(game),
  };
}

/** Whether a seed's record is past changing by this run: it is of an earlier play, or of its end. */
export function isFinalFor({ began }: Run, record: RunResult | undefined): boolean {
  return !!record && (record.began === began ? record.isOver : record.began < began);
}

/** The first play of a seed stands, as it was when it first ended. Gives `known` itself if it does. */
export function mergeRunResult(known: RunResult, other: RunResult): RunResult {
  const order = ({ began, isOver, at, score, helped }: RunResult): number[] => [
    began,
    isOver ? at : Number.MAX_SAFE_INTEGER,
    -score,
    -Number(helped),
  ];
  const [mine, theirs] = [order(known), order(other)];
  const lead = theirs.map((value, index) => value - mine[index]).find(Boolean) ?? 0;
  return lead < 0 ? other : known;
}
