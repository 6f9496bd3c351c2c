export type Reason = 'unsupported' | 'noRoom' | 'wrongFiles' | 'noConnection';

/** Why a version could not be kept: a reason for the player, and a message for whoever hosts it. */
export class Failure extends Error {
  constructor(
    readonly reason: Reason,
    message: string,
  ) {
    super(message);
  }

  /** What is not a failure of a download is the browser's storage refusing. */
  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return new Failure(isFull ? 'noRoom' : 'unsupported', String(error));
  }
}
