import { LIMITS } from '../../kube/limits';

/** Lets the visitor choose a file. No more of it is read than any limit allows. */
export function pickFile(accept: string, onText: (text: string, name: string) => unknown): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', async () => {
    const [file] = input.files ?? [];
    if (file)
      onText(
        await file
          .slice(0, LIMITS.linkBytes)
          .text()
          .catch(() => ''),
        file.name,
      );
  });
  input.click();
}
