import type { RecordStore } from '../../storage/record-store.ts';
import type { StoredRecord } from '../../storage/stored-record.ts';
import type { RecordKind } from './kind.ts';

/** One record of the registry, in use. */
export class OpenRecord<Value> {
  private readonly parts: StoredRecord<Value>[];
  private joined?: { readonly from: readonly Value[]; readonly value: Value };

  constructor(
    name: string,
    readonly kind: RecordKind<Value>,
    private readonly store: RecordStore,
  ) {
    const { buckets, format } = kind;
    const names = buckets
      ? Array.from({ length: buckets.count }, (_, index) => `${name}/${index}`)
      : [name];
    this.parts = names.map((each) => store.record(each, format));
  }

  /** Undefined until all of it has been read, as a part would give wrong figures. */
  get known(): Value | undefined {
    return this.parts.every(({ isWhole }) => isWhole) ? this.held : undefined;
  }

  /** What is in memory, which may be only a part. It is the same object until it changes. */
  get held(): Value {
    const { buckets, empty } = this.kind;
    const from = this.parts.map(({ value }) => value ?? empty);
    if (!buckets) return from[0];
    if (!this.joined?.from.every((part, index) => part === from[index])) {
      this.joined = { from, value: buckets.join(from) };
    }
    return this.joined.value;
  }

  /** Just the part that would hold this item, once that has been read. */
  knownAround(id: string): Value | undefined {
    const { isWhole, value = this.kind.empty } = this.partFor(id);
    return isWhole ? value : undefined;
  }

  /** Resolves once it has been read, or storage has taken too long to wait for. */
  load(patience?: number): Promise<void> {
    return this.store.load(this.parts, patience);
  }

  loadAround(id: string): Promise<void> {
    return this.store.load([this.partFor(id)]);
  }

  /** However long that takes. */
  async whenKnown(): Promise<Value> {
    await this.store.untilRead(this.parts);
    return this.held;
  }

  /** For a record with no buckets. */
  set(value: Value): void {
    this.parts[0].set(value);
  }

  /** Takes in whatever is new or better. Doing so twice changes nothing. */
  add(news: Value): void {
    const { kind } = this;
    (kind.buckets?.split(news) ?? [news]).forEach((share, index) => {
      const { value = kind.empty } = this.parts[index];
      const merged = kind.absorb(value, share);
      if (merged !== value) this.parts[index].set(merged);
    });
  }

  private partFor(id: string): StoredRecord<Value> {
    return this.parts[this.kind.buckets?.indexOf(id) ?? 0];
  }
}
