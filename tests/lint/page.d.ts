// What the loader shares with the build and with the app.

declare module '*/chuck-a-luck.js' {
  /** wasm-bindgen's glue: instantiates the module and runs its `main`. */
  export default function initialize(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

type CodeGroup = import('../../public/loader/build-info.js').CodeGroup;

interface DeviceStatus {
  version: string;
  offline: 'ready' | 'single-file' | 'insecure' | 'unsupported' | 'installing' | 'failed';
  failedFile: string | null;
  update: 'none' | 'downloading' | 'waiting-for-idle' | 'waiting-for-other-tabs';
}

interface Window {
  /** The request for the table's archive, which preload.js starts. */
  archiveRequest?: { response: Promise<Response>; controller: AbortController };

  /** `src/browser/loader.rs` binds and documents these functions. */
  chuckALuck: {
    markReady(): void;
    reportLoadFailure(): void;
    getAssetUrl(path: string): string;
    fetchCatalog(code: string): Promise<string>;
    getAbridgedLanguage(): string;
    loadDeferred(group: CodeGroup): Promise<unknown>;
    waitForDeferred(group: CodeGroup): Promise<unknown>;
    getEmbeddedSettings(): string;
    buildSingleFile(settings: string): Promise<string>;
    allowUpdate(isAllowed: boolean): void;
    installAs(url: string): void;
    getDeviceStatus(): Promise<string>;
  };
}
