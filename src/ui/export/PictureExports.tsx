import { Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { commonMessages } from '../../locales/en/common';
import { exportMessages } from '../../locales/en/export';
import { formatDuration } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import { type CsvRows, toCsv } from '../../share/csv';
import { Button } from '../widgets/Button';
import { Segmented } from '../widgets/Segmented';
import { Switch } from '../widgets/Switch';
import { type FilmFormat, makeFilm } from './film';
import styles from './Pictures.module.css';
import { pictureAddress, pngFile } from './raster';
import { svgFile } from './snapshot/svgFile';
import { type Make, useExport } from './useExport';
import { type SceneMaker, useStudio } from './useStudio';

const WIDTHS_REM = { post: 40, slide: 60 };
type Width = keyof typeof WIDTHS_REM;
const LENGTHS_MS = [10_000, 20_000, 40_000];
const SHARP = 2;

interface PictureExportsProps {
  /** The picture's title, and the name of its files. */
  name: string;
  /** Must be memoised. Buttons, and anything with `data-no-export`, are left out of the picture. */
  scene: SceneMaker;
  /** The scene has a playhead. */
  moves?: boolean;
  csv: () => CsvRows;
  /** Further choices, about the scene. */
  children?: ReactNode;
}

/** A preview, and the ways to save it: PNG and SVG, GIF and WebM if it moves, and its figures as CSV. */
export function PictureExports({ name, scene, moves, csv, children }: PictureExportsProps): ReactNode {
  const t = useMessages(exportMessages);
  const common = useMessages(commonMessages);
  const [width, setWidth] = useState<Width>('slide');
  const [lengthMs, setLengthMs] = useState(20_000);
  const [sharp, setSharp] = useState(false);
  const { studio, picture } = useStudio(scene, WIDTHS_REM[width]);
  const { save, running, result } = useExport(name);
  const preview = useMemo(() => picture && pictureAddress([picture]), [picture]);

  const button = (format: string, make: Make | undefined): ReactNode => (
    <Button
      icon={Download}
      aria-label={t('save', { format })}
      aria-disabled={!make || Boolean(running)}
      onClick={() => make && save(format, make)}
    >
      {format}
    </Button>
  );
  const film = (format: FilmFormat): ReactNode =>
    button(
      format,
      studio &&
        ((signal, onProgress) => makeFilm(studio, { format, lengthMs, scale: sharp ? SHARP : 1, signal, onProgress })),
    );
  const still = studio && picture;

  return (
    <div className={styles.pictures}>
      <div className={styles.choices}>
        <fieldset disabled={Boolean(running)}>
          {children}
          <Segmented
            label={t('width')}
            value={width}
            options={(['post', 'slide'] as const).map((value) => ({ value, label: t(`width.${value}`) }))}
            onChange={setWidth}
          />
        </fieldset>
        <section>
          <h3>{t(moves ? 'still' : 'picture')}</h3>
          {moves && <p>{t('stillHelp')}</p>}
          {button('PNG', still && (() => pngFile(still, SHARP)))}
          {button('SVG', still && (() => new Blob([svgFile([still], name)], { type: 'image/svg+xml' })))}
        </section>
        {moves && (
          <section>
            <h3>{t('film')}</h3>
            <div className={styles.row}>
              {t('length')}
              <Segmented
                size="small"
                label={t('length')}
                value={String(lengthMs)}
                options={LENGTHS_MS.map((ms) => ({ value: String(ms), label: formatDuration(ms) }))}
                onChange={(ms) => setLengthMs(Number(ms))}
              />
            </div>
            <Switch className={styles.row} checked={sharp} onChange={setSharp}>
              {t('sharp')}
            </Switch>
            {film('GIF')}
            {film('WebM')}
          </section>
        )}
        <section>
          <h3>{t('figures')}</h3>
          {moves && <p>{t('figuresHelp')}</p>}
          {button('CSV', () => new Blob([toCsv(csv())], { type: 'text/csv' }))}
        </section>
      </div>
      <div className={styles.preview}>{preview ? <img src={preview} alt={t('preview')} /> : common('loading')}</div>
      <div className={styles.status}>
        {running && (
          <>
            <label>
              {t('progress', { format: running.format, share: running.share })}
              <progress value={running.share} />
            </label>
            <Button size="small" onClick={running.cancel}>
              {common('cancel')}
            </Button>
          </>
        )}
        <p role="status">{result}</p>
      </div>
    </div>
  );
}
