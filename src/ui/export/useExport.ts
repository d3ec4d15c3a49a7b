import { useEffect, useState } from 'react';
import { exportMessages } from '../../locales/en/export';
import { useMessages } from '../../locales/useMessages';
import { download, fileStem } from './download';

export type Make = (signal: AbortSignal, onProgress: (share: number) => void) => Promise<Blob> | Blob;

interface Export {
  save: (format: string, make: Make) => void;
  running?: { format: string; share: number; cancel: () => void };
  /** How the last one ended. */
  result?: string;
}

/** Makes one file at a time and saves it. Closing the dialog cancels it. */
export function useExport(name: string): Export {
  const t = useMessages(exportMessages);
  const [job, setJob] = useState<{ format: string; controller: AbortController }>();
  const [share, setShare] = useState(0);
  const [result, setResult] = useState<string>();
  useEffect(() => () => job?.controller.abort(), [job]);

  async function save(format: string, make: Make): Promise<void> {
    const controller = new AbortController();
    setJob({ format, controller });
    setShare(0);
    setResult(undefined);
    try {
      const blob = await make(controller.signal, setShare);
      const file = `${fileStem(name)}.${format.toLowerCase()}`;
      controller.signal.throwIfAborted();
      download(file, blob);
      setResult(t('saved', { name: file, kilobytes: Math.ceil(blob.size / 1000) }));
    } catch (error) {
      if (!controller.signal.aborted)
        setResult(t('failed', { format, reason: error instanceof Error ? error.message : '' }));
    }
    setJob(undefined);
  }

  return {
    save: (format, make) => void (job ?? save(format, make)),
    running: job && { format: job.format, share, cancel: () => job.controller.abort() },
    result,
  };
}
