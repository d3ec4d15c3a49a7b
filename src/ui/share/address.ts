/** The address that the page was opened at. An embed that was saved as a file carries its own, in a `<meta>`. */
export const ADDRESS_META = 'rollout-playground';

const saved = document.querySelector<HTMLMetaElement>(`meta[name="${ADDRESS_META}"]`);

function address(): URL {
  return saved ? new URL(saved.content, 'file:///') : new URL(location.href);
}

/** The playground that an embed leads to. A saved one is all that there is at its own address, so it names one, or none. */
export function playgroundAddress(): string | undefined {
  return saved ? saved.dataset.site || undefined : ownAddress();
}

export function addressQuery(): string {
  return address().search;
}

export function isEmbed(): boolean {
  return address().searchParams.has('embed');
}

/** The fragment, if it is meant as a shared link. Even its first letter alone is, so that a cut can be reported. */
export function linkFragment(): string | undefined {
  return /^#(v(?:\d.*)?)$/s.exec(address().hash)?.[1];
}

/** This copy of the playground, with no query or fragment. */
export function ownAddress(): string {
  return location.href.replace(/[?#].*/s, '');
}
