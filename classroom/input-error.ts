/** A folder, zip or sheet that the TA named cannot be used. The message holds the place and the cause. */
export class InputError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
