// Starts the engine. Unlike Trunk's own loader, it lets the page know when that fails.
importScripts("./ranklab-worker.js");
wasm_bindgen({ module_or_path: "./ranklab-worker_bg.wasm" }).catch(reportError);
