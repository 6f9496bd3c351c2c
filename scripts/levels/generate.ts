/** Writes src/deals/levels/. Released levels must not change, so a run should leave no diff. */
import { writeFileSync } from 'node:fs';
import type { Board } from '../../src/rules/board.ts';
import { classic } from '../../src/rules/classic.ts';
import { makeNotation } from '../../src/rules/notation.ts';
import type { RuleSet } from '../../src/rules/rule-set.ts';
import { ten } from '../../src/rules/ten.ts';
import { generateBank } from './bank.ts';
import { generateEndgames } from './endgames.ts';
import { generateIdeas } from './ideas.ts';
import { generateTenLevels } from './ten.ts';

function write(name: string, levels: object): void {
  const file = new URL(`../../src/deals/levels/${name}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(levels, null, 2)}\n`);
  console.log(`${name}: ${Object.keys(levels).length} levels`);
}

const notations = (rules: RuleSet, boards: Board[]): string[] =>
  boards.map((board) => makeNotation(rules, board));

write('ten', notations(ten, generateTenLevels()));
write('endgames', notations(classic, generateEndgames()));
write('bank', generateBank());
write('ideas', await generateIdeas());
