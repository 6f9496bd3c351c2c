/** An entry in the list that the build writes into the service worker. */
export interface BuiltFile {
  readonly url: string;
  /** Null if the file's name already changes with its content. */
  readonly revision: string | null;
  readonly bytes: number;
  /** The hash of a file that must arrive exactly as it was built. */
  readonly integrity?: string;
  /** Text that only this build's copy has, in a file that a host may add to. */
  readonly stamp?: string;
  /** Set if the game plays without it. */
  readonly isOptional?: boolean;
}
