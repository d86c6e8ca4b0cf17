// search=dfs board=null marks=25 solutions=5
function restoreIpAddresses(s: string): string[] {
  const ans: string[] = [];
  const parts: string[] = [];
  const valid = (p: string): boolean => Number(p) <= 255 && (p === "0" || !p.startsWith("0"));
  const dfs = (i: number): void => {
    if (parts.length === 4) {
      if (i === s.length) ans.push(parts.join("."));
      return;
    }
    for (let len = 1; len <= 3 && i + len <= s.length; len++) {
      const piece = s.substring(i, i + len);
      if (!valid(piece)) continue;
      parts.push(piece);
      dfs(i + len);
      parts.pop();
    }
  };
  dfs(0);
  return ans;
}
console.log(restoreIpAddresses("101023"));
