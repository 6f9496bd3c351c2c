/** One line under the board, with at most one thing to do about it. */
export interface Notice {
  readonly text: string;
  readonly tone?: 'hint' | 'hint good' | 'busy';
  readonly action?: { readonly label: string; run(): void };
}
