/** A module and all that it imports, bundled for the browser, as text. Only the build can make it. */
declare module '*?script' {
  const script: string;
  export default script;
}
