/**
 * `<rollout-playground>`, for any page, from one script tag. It is a frame around the playground's embed, so the host's
 * styles and scripts and ours never meet. It hands the frame its content, and follows the height that the frame asks for.
 */
import { EMBED_OPTION_NAMES, embedQuery } from '../share/embedOptions';
import { type FrameMessage, messageFrom } from '../share/frameMessages';
import { dedent } from './dedent';

const TAG = 'rollout-playground';
const script = document.currentScript;
const PAGE = new URL('index.html', script instanceof HTMLScriptElement ? script.src : location.href).href;
/** About what a default embed needs, so that the text below moves little when it has loaded. */
const FIRST_HEIGHT_PX = 720;

const parsed = new Promise<unknown>((resolve) =>
  document.readyState === 'loading' ? document.addEventListener('DOMContentLoaded', resolve) : resolve(undefined),
);

class RolloutPlayground extends HTMLElement {
  static readonly observedAttributes = [...EMBED_OPTION_NAMES, 'src', 'link'];
  private readonly shadow = this.attachShadow({ mode: 'open' });
  private readonly contentWatcher = new MutationObserver(() => this.render());
  private frame?: HTMLIFrameElement;
  private isDue = false;

  connectedCallback(): void {
    addEventListener('message', this.listen);
    this.contentWatcher.observe(this, { childList: true, characterData: true, subtree: true });
    this.render();
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.listen);
    this.contentWatcher.disconnect();
  }

  attributeChangedCallback(): void {
    this.render();
  }

  /** Once, after any number of changes, and not before the content has been parsed. */
  private render(): void {
    if (this.isDue) return;
    this.isDue = true;
    void parsed.then(() => {
      this.isDue = false;
      if (!this.isConnected) return;
      const options = EMBED_OPTION_NAMES.flatMap((name): [string, string][] =>
        this.hasAttribute(name) ? [[name, this.getAttribute(name) ?? '']] : [],
      );
      const link = this.getAttribute('link')?.replace(/^.*#/s, '').trim();
      const frame = Object.assign(document.createElement('iframe'), {
        loading: 'lazy',
        title: this.title || 'Rollout Playground',
      });
      frame.style.cssText = `display:block;width:100%;border:0;color-scheme:normal;height:${this.frame?.offsetHeight || FIRST_HEIGHT_PX}px`;
      frame.src = `${PAGE}${embedQuery(options)}${link ? `#${link}` : '&hosted'}`;
      const style = Object.assign(document.createElement('style'), {
        textContent: ':host{display:block}:host([hidden]){display:none}',
      });
      this.shadow.replaceChildren(style, (this.frame = frame));
    });
  }

  private readonly listen = (event: MessageEvent): void => {
    const embed = this.frame?.contentWindow;
    const size = messageFrom(event, embed, 'rollout-playground:height');
    if (size) this.frame?.style.setProperty('height', `${size.heightPx}px`);
    if (!messageFrom(event, embed, 'rollout-playground:waiting')) return;
    // Inside a sandbox the frame has no origin to name.
    const origin = event.origin === 'null' ? '*' : new URL(PAGE).origin;
    void this.content().then((message) => embed?.postMessage(message, origin));
  };

  /** The host fetches `src`, because it is the host's file. The playground fetches nothing from anyone. */
  private async content(): Promise<FrameMessage> {
    const type = 'rollout-playground:content';
    const src = this.getAttribute('src');
    if (!src) {
      const text = dedent(this.textContent);
      return { type, file: text ? { name: 'app.yaml', text } : undefined };
    }
    const text = await fetch(src)
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined);
    return { type, file: { name: src.replace(/[?#].*/s, '').replace(/^.*\//, ''), text } };
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, RolloutPlayground);
