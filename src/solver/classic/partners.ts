/**
 * Two numbers can only be partners if they could meet while each of them stays put, which rules
 * out a pair that waits on its own removal.
 */
import type { Stacks } from './stacks.ts';
import { couldWaitFor } from './stranded.ts';

/** For each number's slot, the slots that are not ruled out as its partner. */
function possiblePartners(stacks: Stacks): Map<number, number[]> {
  const hopes = new Map<number, number[]>();
  stacks.families.forEach((family, slot) => {
    if (family && family !== stacks.blank) hopes.set(slot, couldWaitFor(stacks, slot));
  });
  const mutual = (slot: number): number[] =>
    hopes.get(slot)!.filter((other) => hopes.get(other)!.includes(slot));
  return new Map(Array.from(hopes.keys(), (slot) => [slot, mutual(slot)]));
}

/**
 * A sharper bound than `leastLeft`, at many times the cost. Possible partners form groups, and
 * each group of odd size leaves a number.
 */
export function leastLeftByPartners(stacks: Stacks): number {
  const partners = possiblePartners(stacks);
  const ungrouped = new Set(partners.keys());
  const groupSize = (slot: number): number =>
    ungrouped.delete(slot)
      ? partners.get(slot)!.reduce((size, partner) => size + groupSize(partner), 1)
      : 0;
  return [...partners.keys()].reduce((oddGroups, slot) => oddGroups + (groupSize(slot) % 2), 0);
}
