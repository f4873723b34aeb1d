export function resolve(specifier, context, next) {
  return next(specifier === 'electron' ? new URL('./electron.js', import.meta.url).href : specifier, context);
}
