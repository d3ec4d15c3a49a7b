import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { shareMessages } from '../../locales/en/share';
import { useMessages } from '../../locales/useMessages';
import { messageFrom } from '../../share/frameMessages';
import { COLUMN_PX, type Heights } from '../../share/snippets';
import { useSize } from '../useSize';
import { Segmented } from '../widgets/Segmented';
import styles from './ShareDialog.module.css';

type Size = keyof Heights;
const SIZES = Object.keys(COLUMN_PX) as Size[];
/** Less than any embed needs, so that what it reports is its own height. */
const FIRST_HEIGHT_PX = 60;
const SMALLEST_SCALE = 0.62;

interface PreviewProps {
  address: string;
  onHeight: (size: Size, heightPx: number) => void;
}

/** The real embed, at both widths at once, because the code to paste needs both heights. One is out of sight, and rests. */
export function EmbedPreview({ address, onHeight }: PreviewProps): ReactNode {
  const t = useMessages(shareMessages);
  const [shown, setShown] = useState<Size>(innerWidth < COLUMN_PX.wide ? 'phone' : 'wide');
  const [ref, room] = useSize();
  return (
    <section aria-label={t('preview')} className={styles.preview}>
      <Segmented
        size="small"
        label={t('preview')}
        value={shown}
        options={SIZES.map((value) => ({ value, label: t(`preview.${value}`) }))}
        onChange={setShown}
      />
      <div ref={ref} className={styles.frames}>
        {SIZES.map((size) => (
          <Frame key={size + address} shown={size === shown} {...{ size, address, room, onHeight }} />
        ))}
      </div>
    </section>
  );
}

interface FrameProps extends PreviewProps {
  size: Size;
  shown: boolean;
  room: { widthPx: number; heightPx: number };
}

function Frame({ size, address, shown, room, onHeight }: FrameProps): ReactNode {
  const t = useMessages(shareMessages);
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState(FIRST_HEIGHT_PX);
  const listen = useEffectEvent((event: MessageEvent) => {
    const message = messageFrom(event, frame.current?.contentWindow, 'rollout-playground:height');
    if (!message) return;
    setHeight(message.heightPx);
    onHeight(size, message.heightPx);
  });
  useEffect(() => {
    const listener = (event: MessageEvent): void => listen(event);
    addEventListener('message', listener);
    return () => removeEventListener('message', listener);
  }, []);
  const width = COLUMN_PX[size];
  const scale = Math.min(1, room.widthPx / width, Math.max(SMALLEST_SCALE, room.heightPx / height));
  return (
    <div className={styles.frame} inert={!shown} style={{ width: width * scale, height: height * scale }}>
      <iframe
        ref={frame}
        title={t('previewOf', { size: t(`preview.${size}`) })}
        src={address}
        style={{ width, height, scale }}
      />
    </div>
  );
}
