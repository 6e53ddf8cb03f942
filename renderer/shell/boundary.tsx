import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Placeholder } from '../controls/placeholder.tsx';
import { wordsNow } from '../locales/language.ts';
import { shellWords } from './words.ts';

interface BoundaryProps {
  /** When this changes, the children get another try. */
  resetOn?: unknown;
  children: ReactNode;
}

/** Keeps a fault in one part from blanking the whole window. */
export class Boundary extends Component<BoundaryProps, { error?: Error; resetOn?: unknown }> {
  override state: { error?: Error; resetOn?: unknown } = {};

  static getDerivedStateFromError(error: Error): object {
    return { error };
  }

  static getDerivedStateFromProps({ resetOn }: BoundaryProps, state: { resetOn?: unknown }): object | null {
    return resetOn === state.resetOn ? null : { resetOn, error: undefined };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    const words = wordsNow(shellWords);
    return (
      <Placeholder icon={CircleAlert} title={words.broken} problem>
        <p>{words.brokenHint}</p>
        <code>{this.state.error.message}</code>
        <Button onClick={() => this.setState({ error: undefined })}>{words.retry}</Button>
      </Placeholder>
    );
  }
}
