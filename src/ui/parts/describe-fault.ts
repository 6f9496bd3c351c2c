import type { Fault } from '../../app/notices/faults.ts';
import type { ModeId } from '../../app/modes/modes.ts';
import { RECORDS, type RecordName } from '../../app/records/registry.ts';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { BackupPart, Refusal } from '../../rules/refusal.ts';

/** What a player typed or pasted can be of any length. */
const LONGEST_QUOTE = 40;

export function describeRefusal({ reason, details }: Refusal): string {
  if (reason === 'fileDamagedGame') return t.refusals[reason](t.modes.names[details[0] as ModeId]);
  if (reason === 'fileDamaged') return t.refusals[reason](t.backup.parts[details[0] as BackupPart]);
  const shortened = details.map((detail) =>
    typeof detail === 'string' && detail.length > LONGEST_QUOTE
      ? `${detail.slice(0, LONGEST_QUOTE)}…`
      : detail,
  );
  return (t.refusals[reason] as (...details: unknown[]) => string)(...shortened);
}

function describeDamage(record: string): string {
  const [name, mode] = record.split('/') as [RecordName | 'game', ModeId];
  if (name === 'game') return t.faults.damaged.game(t.modes.names[mode]);
  return t.faults.damaged.part(t.backup.parts[RECORDS[name].part]);
}

export function describeFault(fault: Fault): string {
  const { faults } = t;
  switch (fault.kind) {
    case 'badLink':
      return sentences(faults.linkNotOpened, describeRefusal(fault.refusal), faults.ownGameKept);
    case 'setAside':
      return sentences(describeDamage(fault.record), faults.setAside);
    case 'notSaving':
      return sentences(faults.notSaving, fault.survivesReload() && faults.reloadMayHelp);
    case 'importEnded':
      return t.backup.outcomes[fault.outcome];
    default:
      return faults[fault.kind];
  }
}
