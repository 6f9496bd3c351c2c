export type BackupPart =
  'games' | 'results' | 'best' | 'settings' | 'last' | 'puzzles' | 'friends' | 'lessons';

/** Each reason why a link, a board or a file may not be accepted, with the details that it names. */
interface Details {
  boardCharacter: [character: string];
  boardEmpty: [];
  boardFloating: [row: number, column: number];
  boardRowLength: [row: number, length: number, columns: number];
  boardTooTall: [rows: number, limit: number];
  boardTooWide: [columns: number, limit: number];
  linkTooLong: [limit: number];
  linkNoMode: [];
  linkUnknownMode: [mode: string];
  linkMisplacedOption: [option: string];
  linkRepeatedOption: [option: string];
  linkUnreadPart: [part: string];
  linkAdds: [given: string, limit: number];
  linkLevel: [level: string, count: number];
  linkSeed: [seed: string, limit: number];
  linkImpossibleDate: [date: string];
  linkFutureDate: [date: string];
  illegalMove: [move: number];
  fileTooLarge: [megabytes: number];
  fileEmpty: [];
  fileCutOff: [];
  fileNotBackup: [];
  fileNewer: [];
  fileDamaged: [part: BackupPart];
  fileDamagedGame: [mode: string];
  fileUnreadable: [];
  textDamaged: [];
  storageUnread: [];
}

type Reason = keyof Details;
type Cause = { [Each in Reason]: [Each, ...Details[Each]] }[Reason];

/** A damaged part or mode is handed over by the name that players know it by. */
export type RefusalWording = {
  [Each in Reason]: (
    ...details: Each extends 'fileDamaged' ? [part: string] : Details[Each]
  ) => string;
};

/** Bad input, named. The wording belongs to the interface, which fills in the details. */
export class Refusal extends Error {
  readonly reason: Reason;
  readonly details: readonly (string | number)[];

  constructor(...cause: Cause) {
    super(cause.join(' '));
    [this.reason, ...this.details] = cause;
  }
}
