import start from "#engine";

const script = document.currentScript as HTMLScriptElement;
void start({ module_or_path: new URL("leadshot-embed.wasm", script.src) });
