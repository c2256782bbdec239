/** A file as text. */
declare module '*?raw' {
  const text: string;
  export default text;
}

/** A stylesheet as text. The build minifies it. */
declare module '*.css?inline' {
  const css: string;
  export default css;
}

/** Reads a module and all that it imports, bundled for the browser. Only the build can make it. */
declare module '*?script' {
  const script: () => string;
  export default script;
}
