import { Table2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { chartMessages } from '../../locales/en/charts';
import { formatDuration } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import { Button } from '../widgets/Button';
import { lazyPart } from '../widgets/lazyPart';
import tableStyles from '../widgets/table.module.css';
import { formatValue } from './Readout';
import type { ChartData } from './series';

const Dialog = lazyPart(async () => (await import('../widgets/Dialog')).Dialog);

/** A button that opens a chart's figures as a table. */
export function ChartTable({ title, data }: { title: string; data: ChartData }): ReactNode {
  const t = useMessages(chartMessages);
  const [open, setOpen] = useState(false);
  const label = t('showTable', { title });
  return (
    <>
      <Button
        variant="quiet"
        size="small"
        icon={Table2}
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog wide title={title} description={t('tableHelp')} onClose={() => setOpen(false)}>
          <div role="region" aria-label={title} tabIndex={0} className={tableStyles.scroller}>
            <table className={tableStyles.figures}>
              <thead>
                <tr>
                  <th scope="col">{t('time')}</th>
                  {data.series.map((series) => (
                    <th key={series.key} scope="col">
                      {series.label}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {data.timesMs.map((ms, row) => (
                  <tr key={row}>
                    <th scope="row">{formatDuration(ms)}</th>
                    {data.series.map((series) => (
                      <td key={series.key}>{formatValue(series.values[row])}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </Dialog>
      )}
    </>
  );
}
