import { post } from "../../api/http";
import { useLoad } from "../../api/useLoad";
import type { Start } from "../types";

/** Whether so many can play by these rules. A form does not wait for the answer. */
export function useVerdict(rules: Start["rules"], players: number) {
  const body = JSON.stringify({ rules, players });
  const ask = async () => ({
    body,
    verdict: await post("/api/rules/check", { body: { rules, players } }),
  });
  const { data } = useLoad(ask, [body]);
  return data && (data.body === body ? data.verdict : { ...data.verdict, problem: null });
}
