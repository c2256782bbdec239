/** A copy of the start of a text, which does not keep the rest in memory as a slice would. */
export const excerpt = (text: string, length: number) =>
  text.length > length ? `${Buffer.from(text.slice(0, length)).toString()}...` : text;
