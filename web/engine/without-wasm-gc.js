// In a worker of that name, has Pyodide take the browser for one with no WebAssembly GC.
//
// Pyodide compiles two small modules that use it, and falls back on JavaScript where they do not
// compile. On iOS 18 they compile, and then crash the tab (WebKit bug 293113). This must run before
// Pyodide's script, which compiles the first as it loads.

const GC_PREFIX = 0xfb; // each of its instructions starts with this byte

/**
 * @template T
 * @param {T} source
 */
function refuseGc(source) {
  if (source instanceof Uint8Array && source.includes(GC_PREFIX)) {
    throw new WebAssembly.CompileError("WebAssembly GC is turned off");
  }
  return source;
}

if (self.name === "without wasm-gc") {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (source) => compile(refuseGc(source));
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [source]) => new Module(refuseGc(source)),
  });
}
