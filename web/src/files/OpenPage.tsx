import { useState } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { post } from "../api/http";
import type { Catalogue } from "../api/types";
import { useLoad } from "../api/useLoad";
import { language } from "../i18n";
import { toast } from "../shell/announcer";
import { navigate } from "../shell/router";
import { importSheet } from "../sheet/log/write";
import { Button, FileButton } from "../ui/Button";
import { Page, Pending } from "../ui/Page";
import "./files.css";
import { FileGrid } from "./FileGrid";
import { HowRead } from "./HowRead";
import { Question, WhichGame } from "./Questions";
import { Score } from "./Score";
import { t } from "./strings";
import type { How } from "./types";

/** As much as the service takes. Refusing it here spares a slow connection the upload. */
const MOST_BYTES = 1_000_000;

interface Opened {
  name: string;
  /** A copy, since a file that is saved again meanwhile can no longer be read. */
  data: Blob;
  count: number;
}

export function OpenPage() {
  const catalogue = useCatalogue();
  const [file, setFile] = useState<Opened>();

  function open(chosen: File | undefined) {
    if (!chosen) return;
    if (chosen.size > MOST_BYTES) return toast(t("tooLarge"));
    chosen.arrayBuffer().then((bytes) => {
      setFile((last) => ({ name: chosen.name, data: new Blob([bytes]), count: (last?.count ?? 0) + 1 }));
    }, toast);
  }

  return (
    <div
      class="file-page"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => (event.preventDefault(), open(event.dataTransfer?.files[0]))}
    >
      <Page title={t("title")} back="/sheet">
        {file ? (
          <>
            <div class="row">
              <b class="grow">{file.name}</b>
              <FileButton onFile={open}>{t("another")}</FileButton>
            </div>
            {catalogue.data ? (
              <Reading key={file.count} data={file.data} catalogue={catalogue.data} />
            ) : (
              <Pending {...catalogue} />
            )}
          </>
        ) : (
          <div class="card stack">
            <p>{t("intro")}</p>
            <FileButton look="primary big" onFile={open}>
              {t("choose")}
            </FileButton>
          </div>
        )}
      </Page>
    </div>
  );
}

function Reading({ data, catalogue }: { data: Blob; catalogue: Catalogue }) {
  const [how, setHow] = useState<How>({ answers: {} });
  const loaded = useLoad(async () => {
    const query = { how: JSON.stringify(how) };
    return { how, preview: await post("/api/sheet-files", { query, body: data }) };
  }, [how, language()]);
  if (!loaded.data)
    return <Pending error={loaded.error} retry={mayPass(loaded.error) ? loaded.retry : undefined} />;

  const { preview } = loaded.data;
  const { game, score, problem, notes, actions } = preview;
  // What is on the screen is one answer behind until the next preview comes.
  const behind = loaded.data.how !== how;
  const question = preview.questions.find(({ answer }) => answer === null);
  function answer(key: string, value: string) {
    // The names stand in one place only.
    const others = Object.entries(how.answers).filter(([, said]) => said !== "names" || value !== "names");
    setHow({ ...how, answers: { ...Object.fromEntries(others), [key]: value } });
  }
  const isATable = problem?.code !== "sheet.file.no_header";
  const asking =
    !game && isATable ? (
      <WhichGame
        catalogue={catalogue}
        onAnswer={(id) => setHow({ ...how, rules: { game: id, options: {} } })}
      />
    ) : (
      question && (
        <Question key={question.key} {...{ question }} onAnswer={(value) => answer(question.key, value)} />
      )
    );
  const keep = () => {
    if (!behind) navigate(`/sheet/${importSheet(actions)}`);
  };
  return (
    <div class="stack" aria-busy={behind && !loaded.error}>
      {loaded.error && <Pending {...loaded} />}
      {asking}
      {!asking && problem && (
        <p class="notice bad" role="alert">
          {problem.message}
        </p>
      )}
      {!asking && score && (
        <section class="card stack" aria-label={t("score")}>
          <h2 aria-live="polite">{score.outcome ?? t("score")}</h2>
          <Score score={score} />
          {notes.map((note) => (
            <p class="notice">{note}</p>
          ))}
          <Button look="primary big" icon="check" onClick={keep}>
            {t("keep")}
          </Button>
        </section>
      )}
      <FileGrid preview={preview} onAnswer={answer} />
      {game && <HowRead {...{ preview, game, catalogue, how }} onChange={setHow} />}
      {Object.keys(how.answers).length > 0 && (
        <Button onClick={() => setHow({ ...how, answers: {} })}>{t("startOver")}</Button>
      )}
    </div>
  );
}

/** A file that was refused will be refused again; a lost connection may come back. */
function mayPass(error?: Error): boolean {
  return !(error && "status" in error && error.status === 422);
}
