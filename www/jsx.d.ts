// Makes <leadshot-figure> known to React's JSX. It names none of React's types, so it is harmless without them.

import type { FigureEventMap, LeadshotFigure } from "./figure/element";

type Listeners = {
  [Type in "ready" | "change" | "result" | "hit" | "error" as `on${Type}`]?: (
    event: FigureEventMap[Type],
  ) => void;
};

interface FigureProps extends Listeners {
  ref?: { current: LeadshotFigure | null } | ((figure: LeadshotFigure | null) => void) | null;
  scene?: string;
  preset?: string;
  /** A JSON object, as text. */
  params?: string;
  state?: string;
  controls?: string;
  plots?: string;
  hide?: string;
  caption?: string;
  /** `none`, or a JSON object as text. */
  labels?: string;
  "y-axis"?: "up" | "down";
  theme?: "auto" | "light" | "dark";
  /** A server's HTML leaves out `false`, so write "false" there. */
  autoplay?: boolean | "true" | "false";
  grow?: boolean | "";
}

type DivProps<Elements> = Elements extends { div: infer Props } ? Omit<Props, keyof FigureProps> : unknown;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "leadshot-figure": FigureProps & DivProps<IntrinsicElements>;
    }
  }
}
