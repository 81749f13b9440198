# The Sick-Sicker cohort model (Alarid-Escudero and others 2019), one set at a time.
files <- commandArgs(trailingOnly = TRUE)
sets <- read.csv(files[1], check.names = FALSE)
rates <- read.csv("mortality.csv")$rate

run <- function(p) {
  state <- c(1, 0, 0)
  kept <- NULL
  for (t in 1:30) {
    alive <- state * exp(-rates[t] * c(1, p[["hr_S1"]], p[["hr_S2"]]))
    state <- c(
      0.85 * alive[1] + 0.5 * alive[2],
      0.15 * alive[1] + (0.5 - p[["p_S1S2"]]) * alive[2],
      p[["p_S1S2"]] * alive[2] + alive[3]
    )
    if (t %% 10 == 0) kept <- rbind(kept, c(p[[".set"]], t, state))
  }
  kept
}

outputs <- do.call(rbind, apply(sets, 1, run, simplify = FALSE))
colnames(outputs) <- c(".set", "t", "H", "S1", "S2")
write.csv(outputs, files[2], row.names = FALSE)
