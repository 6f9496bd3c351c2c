/** Why a link, a board or a file was not accepted. */
export type Reason =
  | 'boardCharacter'
  | 'boardEmpty'
  | 'boardFloating'
  | 'boardRowLength'
  | 'boardTooTall'
  | 'boardTooWide'
  | 'linkTooLong'
  | 'linkNoMode'
  | 'linkUnknownMode'
  | 'linkMisplacedOption'
  | 'linkRepeatedOption'
  | 'linkLevel'
  | 'linkImpossibleDate'
  | 'linkFutureDate'
  | 'illegalMove'
  | 'fileTooLarge'
  | 'fileEmpty'
  | 'fileCutOff'
  | 'fileNotJson'
  | 'fileNotBackup'
  | 'fileNewer'
  | 'fileDamaged'
  | 'fileUnreadable';

/** Bad input, named. The wording belongs to the interface, which fills in the details. */
export class Refusal extends Error {
  readonly details: readonly (string | number)[];

  constructor(
    readonly reason: Reason,
    ...details: (string | number)[]
  ) {
    super([reason, ...details].join(' '));
    this.details = details;
  }
}
