/* What every page's script needs from the browser. */

/** The `data` that `pageHtml` was given. */
export function embeddedData(): unknown {
  return JSON.parse(document.getElementById('data')!.textContent);
}

const DOWNLOAD_START_MS = 60_000;

export function saveFile(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

/** Undefined if there is none, or if the browser keeps no storage for this page. */
export function readStored(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(name) ?? '');
  } catch {
    return undefined;
  }
}

/** False if the browser would not keep it. */
export function store(name: string, draft: unknown): boolean {
  try {
    localStorage.setItem(name, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

export function storedNames(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
