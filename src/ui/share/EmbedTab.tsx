import { FileDown } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { pageMessages } from '../../locales/en/page';
import { shareMessages } from '../../locales/en/share';
import { languageStore } from '../../locales/language';
import { useMessages } from '../../locales/useMessages';
import { DEFAULT_EMBED, type EmbedOptions } from '../../share/embedOptions';
import { elementSnippet, embedAddress, type Heights, iframeSnippet } from '../../share/snippets';
import { Button } from '../widgets/Button';
import { Segmented } from '../widgets/Segmented';
import { toast } from '../widgets/toast';
import { ownAddress } from './address';
import { CopyField } from './CopyField';
import { DocumentText } from './DocumentText';
import { EmbedChoices } from './EmbedChoices';
import { EmbedPreview } from './EmbedPreview';
import { useSite } from './publicAddress';
import { Remark } from './Remark';
import { saveEmbed } from './saveEmbed';
import styles from './ShareDialog.module.css';
import { titleOf } from './sharedScenario';
import type { Shareable } from './shareStore';
import { SiteField } from './SiteField';
import { useFragment } from './useFragment';

const FORMS = { iframe: iframeSnippet, element: elementSnippet, address: embedAddress };
type Form = keyof typeof FORMS;

/** Until the preview has measured itself. */
const USUAL_HEIGHTS: Heights = { wide: 760, phone: 1020 };

export function EmbedTab({ shared, children }: { shared: Shareable; children: ReactNode }): ReactNode {
  const t = useMessages(shareMessages);
  const product = useMessages(pageMessages)('product');
  const site = useSite();
  const [options, setOptions] = useState<EmbedOptions>({
    ...DEFAULT_EMBED,
    lang: languageStore.getState().language,
    hideFuture: shared.view?.hideFuture ?? false,
  });
  const [form, setForm] = useState<Form>('iframe');
  const [heights, setHeights] = useState(USUAL_HEIGHTS);
  // An embed has no drawer, and its options say whether it plays and hides the future.
  const embedded = useMemo(() => {
    const { atMs, speed, focus, picture } = shared.view ?? {};
    return { ...shared, view: { atMs, speed, focus, picture } };
  }, [shared]);
  const [fragment, playheadSwitch] = useFragment(embedded, false);
  if (!fragment) return <Remark>{t('tooLarge')}</Remark>;

  const embedding = { site: site.address, options, fragment, title: titleOf(shared) || product };
  const save = (): Promise<void> =>
    saveEmbed({ ...embedding, site: site.trouble === 'file' ? '' : site.address }, shared.kind).catch(() =>
      toast({ tone: 'bad', text: t('htmlFailed') }),
    );
  return (
    <div className={styles.embed}>
      <div className={styles.choices}>
        <EmbedChoices options={options} onChange={setOptions} isScenario={shared.kind === 'scenario'}>
          {playheadSwitch}
        </EmbedChoices>
        <SiteField site={site} />
        {children}
        <details>
          <summary>{t('seeContents')}</summary>
          <DocumentText label={t('contents')} shareable={shared} />
        </details>
      </div>
      <EmbedPreview
        address={embedAddress({ ...embedding, site: ownAddress() })}
        onHeight={(size, heightPx) => setHeights((before) => ({ ...before, [size]: heightPx }))}
      />
      <div className={styles.code}>
        <div className={styles.row}>
          <Segmented
            size="small"
            label={t('form')}
            value={form}
            options={(Object.keys(FORMS) as Form[]).map((value) => ({ value, label: t(`form.${value}`) }))}
            onChange={setForm}
          />
          <Button size="small" icon={FileDown} title={t('saveHtmlHelp')} onClick={() => void save()}>
            {t('saveHtml')}
          </Button>
        </div>
        <CopyField label={t('code')} text={FORMS[form](embedding, heights)} action={t('copyCode')} />
      </div>
    </div>
  );
}
