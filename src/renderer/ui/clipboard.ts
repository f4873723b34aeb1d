/** False if the browser refuses. The window is granted no permissions, and this way of copying needs none. */
export function copyText(text: string): boolean {
  let isCopied = false;
  function put(event: ClipboardEvent): void {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    isCopied = event.clipboardData !== null;
  }
  document.addEventListener('copy', put);
  document.execCommand('copy');
  document.removeEventListener('copy', put);
  return isCopied;
}
