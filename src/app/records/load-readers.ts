export function loadReaders(): Promise<typeof import('./readers.ts')> {
  return import('./readers.ts');
}
