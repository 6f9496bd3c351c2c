import { classic } from './classic.ts';
import { lines } from './lines.ts';
import { paper } from './paper.ts';
import type { RuleSet, RulesId } from './rule-set.ts';
import { ten } from './ten.ts';

export const RULE_SETS: Record<RulesId, RuleSet> = { classic, ten, lines, paper };
