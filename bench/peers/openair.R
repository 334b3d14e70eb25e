# Rscript openair.R DIR: writes openair's `mydata`, its results for NO2 and the time that each took.
suppressMessages(library(openair))
folder <- commandArgs(trailingOnly = TRUE)[1]
save_as <- function(table, name) write.csv(table, file.path(folder, paste0(name, ".csv")), row.names = FALSE, na = "")
pdf(NULL)

# Nothing is drawn, and the second run is timed, when R has compiled its code.
times <- list()
timed <- function(name, work) {
  work()
  times[[name]] <<- 1000 * system.time(result <- work())[["elapsed"]]
  result$data
}
variation <- timed("variation", function() timeVariation(mydata, "no2", plot = FALSE))
polar <- timed("polar", function() polarPlot(mydata, "no2", plot = FALSE))
trend <- timed("trend", function() TheilSen(mydata, "no2", plot = FALSE, silent = TRUE))
calendar <- timed("calendar", function() calendarPlot(mydata, "no2", year = 2003, plot = FALSE))
seasonless <- TheilSen(mydata, "no2", deseason = TRUE, autocor = TRUE, plot = FALSE, silent = TRUE)$data

# The polar plot of the even years alone, to be scored on the odd ones.
even <- as.integer(format(mydata$date, "%Y", tz = "UTC")) %% 2 == 0
save_as(na.omit(polarPlot(mydata[even, ], "no2", plot = FALSE)$data[c("u", "v", "z")]), "polar-even")

save_as(transform(as.data.frame(mydata), date = 1000 * as.numeric(date)), "mydata")
save_as(as.data.frame(times), "times")
save_as(na.omit(polar[c("u", "v", "z")]), "polar")
save_as(na.omit(calendar[c("date", "conc.mat")]), "calendar")
slopes <- c("slope", "lower", "upper")
save_as(rbind(na.omit(trend$res2[slopes]), na.omit(seasonless$res2[slopes])), "trend")
for (cycle in c("hour", "day", "month")) save_as(variation[[cycle]], cycle)
