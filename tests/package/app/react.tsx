import "leadshot/embed";
import type { LeadshotFigure } from "leadshot/embed";
import { useRef, useState } from "react";
import { createRoot } from "react-dom/client";

function Turret({ speed }: { speed: number }) {
  const [time, setTime] = useState<number>();
  const figure = useRef<LeadshotFigure>(null);
  const params = JSON.stringify({ speed, shooter: [0, 0], position: [400, 0], velocity: [0, 60] });
  return (
    <>
      <leadshot-figure
        ref={figure}
        className="wide"
        preset="straight"
        params={params}
        autoplay={false}
        onresult={({ detail }) => setTime(detail.values.time)}
      />
      <output>{Number(time?.toFixed(6))}</output>
    </>
  );
}

// @ts-expect-error There is no such theme.
export const wrong = <leadshot-figure theme="blue" />;

createRoot(document.querySelector("#shot") as Element).render(<Turret speed={100} />);
