/**
 * Fits the Rasch model by maximum likelihood: a player's log odds of solving a puzzle are the
 * player's strength less the puzzle's difficulty. Glicko expects the same of a player.
 */
const ROUNDS = 100;

const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** One step of Newton's method, toward the level that expects this score against these others. */
function improve(level: number, score: number, others: readonly number[]): number {
  let [expected, slope] = [0, 0];
  for (const other of others) {
    const chance = logistic(level - other);
    expected += chance;
    slope += chance * (1 - chance);
  }
  return level + Math.max(-1, Math.min(1, (score - expected) / slope));
}

/** From each player's chance on each puzzle, a row a puzzle, to each puzzle's difficulty. */
export function fitDifficulties(chances: readonly (readonly number[])[]): number[] {
  const solves = chances[0].map((_, player) => chances.reduce((sum, row) => sum + row[player], 0));
  const misses = chances.map((row) => row.reduce((sum, chance) => sum + 1 - chance, 0));
  let strengths = solves.map(() => 0);
  let difficulties = misses.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    strengths = strengths.map((level, player) => improve(level, solves[player], difficulties));
    difficulties = difficulties.map((level, puzzle) => improve(level, misses[puzzle], strengths));
  }
  return difficulties;
}
