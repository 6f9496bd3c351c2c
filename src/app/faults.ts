import type { Refusal } from '../rules/refusal.ts';
import type { ImportOutcome } from './backup/backups.ts';

/** Something that the player must be told went wrong. */
export type Fault =
  | { readonly kind: 'badLink'; readonly refusal: Refusal }
  | { readonly kind: 'setAside'; readonly record: string }
  | { readonly kind: 'loadFailed'; retry(): unknown }
  | { readonly kind: 'notSaving'; survivesReload(): boolean }
  /** The screen that would have said how an import went has been closed. */
  | { readonly kind: 'importEnded'; readonly outcome: ImportOutcome }
  | { readonly kind: 'newerFormat' | 'solverFailed' };

/** The faults on show, at most one of each kind. */
export class Faults {
  private readonly shown = new Map<Fault['kind'], Fault>();
  private readonly holding = new Set<Fault['kind']>();

  constructor(private readonly onChange: () => void) {}

  get all(): Fault[] {
    return [...this.shown.values()];
  }

  report(fault: Fault): void {
    this.shown.set(fault.kind, fault);
    this.onChange();
  }

  dismiss(kind: Fault['kind']): void {
    if (this.shown.delete(kind)) this.onChange();
  }

  /** For a lasting condition: shown when it begins, gone when it ends, and dismissible between. */
  track(fault: Fault, holds: boolean): void {
    if (holds === this.holding.has(fault.kind)) return;
    if (holds) {
      this.holding.add(fault.kind);
      this.report(fault);
    } else {
      this.holding.delete(fault.kind);
      this.dismiss(fault.kind);
    }
  }

  /** Waits for a download. If it fails, this gives undefined and offers the player `retry`. */
  async download<Part>(
    part: Part | Promise<Part>,
    retry: () => unknown,
  ): Promise<Part | undefined> {
    try {
      return await part;
    } catch {
      this.report({ kind: 'loadFailed', retry });
      return undefined;
    }
  }
}
