/** A typed array that grows as it is filled. */
export class Column<T extends Float64Array | Int32Array | Uint8Array> {
  length = 0;
  items: T;

  constructor(private readonly make: (length: number) => T) {
    this.items = make(64);
  }

  /** Makes room for so many more, which the caller writes at `length` and after. */
  reserve(more: number): T {
    if (this.length + more > this.items.length) {
      const larger = this.make(4 * (this.length + more));
      larger.set(this.items.subarray(0, this.length));
      this.items = larger;
    }
    return this.items;
  }

  push(value: number): void {
    this.reserve(1)[this.length++] = value;
  }

  get filled(): T {
    return this.items.subarray(0, this.length) as T;
  }
}

export const floats = () => new Column((length) => new Float64Array(length));
export const integers = () => new Column((length) => new Int32Array(length));
export const flags = () => new Column((length) => new Uint8Array(length));
