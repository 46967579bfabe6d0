import { isOnDevice } from "../api/backend";
import type { Room } from "../api/types";
import { canHostNearby } from "../nearby/places";
import { type Plan } from "../setup/plan";
import { SetupForm } from "../setup/SetupForm";
import { Page } from "../ui/Page";
import { t } from "./strings";

interface ReconfigureProps {
  room: Room;
  onSave: (plan: Plan) => Promise<void>;
  onCancel: () => void;
}

/** The set-up form for a room that is there already, and that people may join meanwhile. */
export function Reconfigure({ room, onSave, onCancel }: ReconfigureProps) {
  const seats = room.seats.map((_, seat) => ({ kind: "keep" as const, seat }));
  return (
    <Page title={t("change")} back={onCancel}>
      <SetupForm
        start={{ rules: room.game.rules, seats, settings: room.settings }}
        occupants={room.seats}
        alone={isOnDevice(room.id) && !canHostNearby()}
        action={t("save")}
        onSubmit={onSave}
      />
    </Page>
  );
}
