<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
  <context>
    <name>Calibrant</name>
    <message>
      <source> (not saved)</source>
      <translation> (niezapisany)</translation>
    </message>
    <message>
      <source>% at {time}</source>
      <translation>% w chwili {time}</translation>
    </message>
    <message>
      <source>% in 50% band</source>
      <translation>% w paśmie 50%</translation>
    </message>
    <message>
      <source>% in 95% band</source>
      <translation>% w paśmie 95%</translation>
    </message>
    <message>
      <source>% inside</source>
      <translation>% wewnątrz</translation>
    </message>
    <message>
      <source>&amp;About Calibrant</source>
      <translation>&amp;O programie Calibrant</translation>
    </message>
    <message>
      <source>&amp;Add a state here</source>
      <translation>&amp;Dodaj tu stan</translation>
    </message>
    <message>
      <source>&amp;Choosing a method and a likelihood</source>
      <translation>&amp;Wybór metody i wiarygodności</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopiuj</translation>
    </message>
    <message>
      <source>&amp;Copy picture</source>
      <translation>&amp;Kopiuj obraz</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;Ciemny</translation>
    </message>
    <message>
      <source>&amp;Decimal comma in CSV files</source>
      <translation>Przecinek &amp;dziesiętny w plikach CSV</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>&amp;Usuń</translation>
    </message>
    <message>
      <source>&amp;Delete…</source>
      <translation>&amp;Usuń…</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Edycja</translation>
    </message>
    <message>
      <source>&amp;Empty the cells</source>
      <translation>Wy&amp;czyść komórki</translation>
    </message>
    <message>
      <source>&amp;Export</source>
      <translation>&amp;Eksportuj</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Eksportuj…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Plik</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>Pomo&amp;c</translation>
    </message>
    <message>
      <source>&amp;Help on this page</source>
      <translation>&amp;Pomoc do tej strony</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>J&amp;asny</translation>
    </message>
    <message>
      <source>&amp;Log axes in reports</source>
      <translation>Osie &amp;logarytmiczne w raportach</translation>
    </message>
    <message>
      <source>&amp;Method</source>
      <translation>Me&amp;toda</translation>
    </message>
    <message>
      <source>&amp;New project</source>
      <translation>&amp;Nowy projekt</translation>
    </message>
    <message>
      <source>&amp;No</source>
      <translation>&amp;Nie</translation>
    </message>
    <message>
      <source>&amp;Open a teacher’s lesson…</source>
      <translation>Otwórz &amp;lekcję nauczyciela…</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Otwórz…</translation>
    </message>
    <message>
      <source>&amp;Pack into one file…</source>
      <translation>S&amp;pakuj do jednego pliku…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Wklej</translation>
    </message>
    <message>
      <source>&amp;Posterior CSV…</source>
      <translation>CSV rozkładu a &amp;posteriori…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>Za&amp;kończ</translation>
    </message>
    <message>
      <source>&amp;Record a lesson…</source>
      <translation>&amp;Nagraj lekcję…</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Ponów</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>&amp;Zmień nazwę</translation>
    </message>
    <message>
      <source>&amp;Report…</source>
      <translation>&amp;Raport…</translation>
    </message>
    <message>
      <source>&amp;Reset zoom</source>
      <translation>P&amp;rzywróć widok</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>P&amp;rzebieg</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Zapisz</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Cofnij</translation>
    </message>
    <message>
      <source>&amp;Unpack a project…</source>
      <translation>&amp;Rozpakuj projekt…</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Widok</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Tak</translation>
    </message>
    <message>
      <source>(95% interval {lower} to {upper})</source>
      <translation>(przedział 95% od {lower} do {upper})</translation>
    </message>
    <message>
      <source>(just one value)</source>
      <translation>(tylko jedna wartość)</translation>
    </message>
    <message>
      <source>* Its constants bear on the targets, and the model was not calibrated again.</source>
      <translation>* Jego stałe wpływają na cele, a modelu nie skalibrowano ponownie.</translation>
    </message>
    <message>
      <source>1.1 and 1.10 are</source>
      <translation>1.1 i 1.10 są</translation>
    </message>
    <message>
      <source>95% Wald interval</source>
      <translation>95% przedział Walda</translation>
    </message>
    <message>
      <source>95% Wald or profile interval</source>
      <translation>95% przedział Walda lub z profilu</translation>
    </message>
    <message>
      <source>95% band</source>
      <translation>pasmo 95%</translation>
    </message>
    <message>
      <source>95% credible interval</source>
      <translation>95% przedział wiarygodności</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>Przedział 95%</translation>
    </message>
    <message>
      <source>95% intervals</source>
      <translation>Przedziały 95%</translation>
    </message>
    <message>
      <source>95% limit</source>
      <translation>granica 95%</translation>
    </message>
    <message>
      <source>95% of future observations</source>
      <translation>95% przyszłych obserwacji</translation>
    </message>
    <message>
      <source>95% of simulations</source>
      <translation>95% symulacji</translation>
    </message>
    <message>
      <source>95% of the prior lies from {low} to {high}.</source>
      <translation>95% rozkładu a priori leży od {low} do {high}.</translation>
    </message>
    <message>
      <source>95% predicted</source>
      <translation>przewidywane 95%</translation>
    </message>
    <message>
      <source>A Latin hypercube covers each parameter's range more evenly than chance.</source>
      <translation>Hipersześcian łaciński pokrywa zakres każdego parametru równiej niż przypadek.</translation>
    </message>
    <message>
      <source>A Markov appraisal with nothing to calibrate: is a new drug worth its price? Its effect wanes, and the first year after a stroke is the dearest and the most dangerous. The results are on the Decide page. Every number and every source is made up.</source>
      <translation>Ocena w modelu Markowa, bez kalibracji: czy nowy lek jest wart swojej ceny? Jego efekt wygasa, a pierwszy rok po udarze jest najdroższy i najgroźniejszy. Wyniki są na stronie Decyzja. Wszystkie liczby i źródła są zmyślone.</translation>
    </message>
    <message>
      <source>A Markov cohort</source>
      <translation>Kohorta Markowa</translation>
    </message>
    <message>
      <source>A Markov cohort model, as in health economics: people aged 50 fall ill, recover or die, year by year, with mortality from a life table. It is calibrated to follow-up surveys, and then compares prevention with treatment. The data are simulated, from the values marked as the truth. The life table is made up, and the costs are illustrative.</source>
      <translation>Kohortowy model Markowa, jak w ekonomice zdrowia: pięćdziesięciolatkowie rok po roku chorują, zdrowieją lub umierają, z umieralnością z tablicy trwania życia. Model jest kalibrowany do badań kontrolnych, a potem porównuje profilaktykę z leczeniem. Dane są symulowane z wartości oznaczonych jako prawdziwe. Tablica trwania życia jest zmyślona, a koszty poglądowe.</translation>
    </message>
    <message>
      <source>A Markov cohort: probabilities per cycle</source>
      <translation>Kohorta Markowa: prawdopodobieństwa na cykl</translation>
    </message>
    <message>
      <source>A Markov model has no “{entry}”. Remove it first.</source>
      <translation>Model Markowa nie ma „{entry}”. Najpierw to usuń.</translation>
    </message>
    <message>
      <source>A back-test can cut the data at up to {most} times.</source>
      <translation>Największa liczba odcięć danych w teście wstecznym to {most}.</translation>
    </message>
    <message>
      <source>A background hazard cannot be combined with left or interval censoring.</source>
      <translation>Hazardu tła nie można łączyć z cenzurowaniem lewostronnym ani przedziałowym.</translation>
    </message>
    <message>
      <source>A bell-shaped peak</source>
      <translation>Szczyt w kształcie dzwonu</translation>
    </message>
    <message>
      <source>A bracket is opened but not closed.</source>
      <translation>Nawias otwarto, ale nie zamknięto.</translation>
    </message>
    <message>
      <source>A branch of “{strategy}” has no probability yet.</source>
      <translation>Gałąź „{strategy}” nie ma jeszcze prawdopodobieństwa.</translation>
    </message>
    <message>
      <source>A campaign over a period cannot protect all 100%. Lower the coverage or the efficacy, or vaccinate at once.</source>
      <translation>Kampania rozłożona w czasie nie może ochronić całych 100%. Zmniejsz wyszczepienie lub skuteczność albo zaszczep naraz.</translation>
    </message>
    <message>
      <source>A change in contacts</source>
      <translation>Zmiana liczby kontaktów</translation>
    </message>
    <message>
      <source>A check against a far stricter solution showed that this model needs more than the usual accuracy, so the run was made with a stricter solver.</source>
      <translation>Porównanie ze znacznie dokładniejszym rozwiązaniem wykazało, że ten model wymaga większej dokładności niż zwykle, więc obliczenia wykonano dokładniej.</translation>
    </message>
    <message>
      <source>A cluster needs Dask, which this installation lacks. Install Calibrant's “cluster” extra.</source>
      <translation>Klaster wymaga pakietu Dask, którego brak w tej instalacji. Zainstaluj dodatek „cluster” programu Calibrant.</translation>
    </message>
    <message>
      <source>A column needs a name, with no backtick in it.</source>
      <translation>Kolumna wymaga nazwy bez znaku `.</translation>
    </message>
    <message>
      <source>A column of the table, or a number.</source>
      <translation>Kolumna tabeli lub liczba.</translation>
    </message>
    <message>
      <source>A column of times or dates, or one time.</source>
      <translation>Kolumna czasów lub dat albo jedna chwila.</translation>
    </message>
    <message>
      <source>A column of times or of dates.</source>
      <translation>Kolumna czasów lub dat.</translation>
    </message>
    <message>
      <source>A column, a number, a parameter or an expression.</source>
      <translation>Kolumna, liczba, parametr lub wyrażenie.</translation>
    </message>
    <message>
      <source>A comma is not expected here. Write decimals with a point, as in 0.5.</source>
      <translation>Nie oczekiwano tu przecinka. Ułamki zapisuj z kropką, np. 0.5.</translation>
    </message>
    <message>
      <source>A constant that the strategy sets to 1. Multiply the treatment’s cost by it.</source>
      <translation>Stała, którą strategia ustawia na 1. Pomnóż przez nią koszt leczenia.</translation>
    </message>
    <message>
      <source>A constraint compares parameters, as in “a &lt; b”.</source>
      <translation>Ograniczenie porównuje parametry, np. „a &lt; b”.</translation>
    </message>
    <message>
      <source>A copy of every state for each level, such as each age group.</source>
      <translation>Kopia każdego stanu dla każdego poziomu, np. każdej grupy wieku.</translation>
    </message>
    <message>
      <source>A cost of setting up is for the whole population, and is not multiplied.</source>
      <translation>Koszt uruchomienia dotyczy całej populacji i nie jest mnożony.</translation>
    </message>
    <message>
      <source>A count (Poisson)</source>
      <translation>Liczebność (Poisson)</translation>
    </message>
    <message>
      <source>A count with extra scatter (negative binomial)</source>
      <translation>Liczebność z nadmiernym rozproszeniem (ujemny dwumianowy)</translation>
    </message>
    <message>
      <source>A cut at {cutoff} must leave at least {least} times before it, and one after it.</source>
      <translation>Odcięcie w chwili {cutoff} musi zostawić przed sobą chwile w liczbie co najmniej {least} oraz jedną po sobie.</translation>
    </message>
    <message>
      <source>A cycle is</source>
      <translation>Cykl to</translation>
    </message>
    <message>
      <source>A decision needs two or more strategies. The first is the comparator.</source>
      <translation>Decyzja wymaga co najmniej dwóch strategii. Pierwsza jest komparatorem.</translation>
    </message>
    <message>
      <source>A decision tree</source>
      <translation>Drzewo decyzyjne</translation>
    </message>
    <message>
      <source>A decision tree: a patient may have appendicitis. Should we wait, scan first, or operate at once? There is nothing to calibrate, so go straight to the Decide page. The tree is on the Model page. Every number and every source is made up.</source>
      <translation>Drzewo decyzyjne: pacjent może mieć zapalenie wyrostka. Czekać, najpierw zrobić tomografię czy od razu operować? Nie ma czego kalibrować, więc przejdź od razu do strony Decyzja. Drzewo jest na stronie Model. Wszystkie liczby i źródła są zmyślone.</translation>
    </message>
    <message>
      <source>A decline from a known time</source>
      <translation>Spadek od znanej chwili</translation>
    </message>
    <message>
      <source>A decline from an estimated time</source>
      <translation>Spadek od szacowanej chwili</translation>
    </message>
    <message>
      <source>A delay cannot be negative: choose a distribution such as gamma or lognormal.</source>
      <translation>Opóźnienie nie może być ujemne: wybierz rozkład taki jak gamma lub lognormal.</translation>
    </message>
    <message>
      <source>A difference equation: a fish stock grows logistically from year to year, less the catch. A yearly survey follows it down and up again. What catch could it sustain? The data are simulated, from the values marked as the truth.</source>
      <translation>Równanie różnicowe: stado ryb rośnie logistycznie z roku na rok, pomniejszone o połów. Coroczne badanie śledzi jego spadek i odbudowę. Jaki połów mogłoby wytrzymać? Dane są symulowane z wartości oznaczonych jako prawdziwe.</translation>
    </message>
    <message>
      <source>A dirichlet prior needs two or more numbers, and “names” with one name for each.</source>
      <translation>Rozkład a priori dirichlet wymaga co najmniej dwóch liczb oraz „names” z nazwą dla każdej.</translation>
    </message>
    <message>
      <source>A dirichlet prior takes only “names”: its probabilities have no bounds or start.</source>
      <translation>Rozkład a priori dirichlet przyjmuje tylko „names”: jego prawdopodobieństwa nie mają granic ani startu.</translation>
    </message>
    <message>
      <source>A discount rate is a yearly share below 1: write 0.03 for 3%.</source>
      <translation>Stopa dyskontowa to roczny ułamek mniejszy od 1: dla 3% wpisz 0.03.</translation>
    </message>
    <message>
      <source>A distribution is needed here, such as “normal(0, 1)”.</source>
      <translation>Potrzebny jest tu rozkład, np. „normal(0, 1)”.</translation>
    </message>
    <message>
      <source>A drug by injection</source>
      <translation>Lek we wstrzyknięciu</translation>
    </message>
    <message>
      <source>A drug by injection, two compartments</source>
      <translation>Lek we wstrzyknięciu, dwa kompartmenty</translation>
    </message>
    <message>
      <source>A drug taken by mouth</source>
      <translation>Lek doustny</translation>
    </message>
    <message>
      <source>A fall in contacts</source>
      <translation>Spadek liczby kontaktów</translation>
    </message>
    <message>
      <source>A few draws carry very large weights (Pareto k is {k:.2f}), so part of the posterior has probably been missed.</source>
      <translation>Kilka losowań ma bardzo duże wagi (k Pareto wynosi {k:.2f}), więc zapewne pominięto część rozkładu a posteriori.</translation>
    </message>
    <message>
      <source>A field is still empty.</source>
      <translation>Jedno z pól jest jeszcze puste.</translation>
    </message>
    <message>
      <source>A file and a function in it, which takes a table of parameter sets.</source>
      <translation>Plik i funkcja w nim, która przyjmuje tabelę zestawów parametrów.</translation>
    </message>
    <message>
      <source>A fishery</source>
      <translation>Łowisko</translation>
    </message>
    <message>
      <source>A fit needs about {runs} runs: {time} at that pace, or less in batches and on several cores.</source>
      <translation>Dopasowanie wymaga około {runs} uruchomień: {time} w tym tempie albo mniej w partiach i na kilku rdzeniach.</translation>
    </message>
    <message>
      <source>A fit to an earlier version of the data guided where the method began. It was not used as a prior: all the data were fitted afresh.</source>
      <translation>Dopasowanie do wcześniejszej wersji danych wskazało metodzie punkt wyjścia. Nie użyto go jako rozkładu a priori: wszystkie dane dopasowano od nowa.</translation>
    </message>
    <message>
      <source>A forecast needs the simulator’s outputs at each time up to {until}, and it does not give them. Make it go on that far, and run again.</source>
      <translation>Prognoza wymaga wyników symulatora w każdej chwili do {until}, a on ich nie podaje. Przedłuż jego działanie i uruchom ponownie.</translation>
    </message>
    <message>
      <source>A forecast of a stochastic model must go on from its present states. {reason}</source>
      <translation>Prognoza modelu stochastycznego musi wychodzić od jego obecnych stanów. {reason}</translation>
    </message>
    <message>
      <source>A full-rank normal has correlations. A mean-field one has none, and is too narrow on a ridge.</source>
      <translation>Rozkład normalny pełnego rzędu ma korelacje. Rozkład pola średniego ich nie ma i na grani jest za wąski.</translation>
    </message>
    <message>
      <source>A half-cycle correction was applied.</source>
      <translation>Zastosowano korektę połowy cyklu.</translation>
    </message>
    <message>
      <source>A hazard ratio leaves the rates of the other ways out as they are.</source>
      <translation>Iloraz hazardów nie zmienia intensywności pozostałych wyjść.</translation>
    </message>
    <message>
      <source>A jump cannot change “{state}”, whose people have a time in state. Write it as a transition that holds in one cycle, such as “0.3 * (t == 5)”.</source>
      <translation>Skok nie może zmienić stanu „{state}”, w którym liczy się czas pobytu. Zapisz go jako przejście w jednym cyklu, np. „0.3 * (t == 5)”.</translation>
    </message>
    <message>
      <source>A jump falls at time {time:g}, before the model's start. Start the model earlier, or bound the parameter that moves the jump.</source>
      <translation>Skok wypada w chwili {time:g}, przed początkiem modelu. Zacznij model wcześniej albo ogranicz parametr, który przesuwa skok.</translation>
    </message>
    <message>
      <source>A jump that repeats needs the time between repeats, after “every”.</source>
      <translation>Powtarzany skok wymaga odstępu między powtórzeniami, po „co”.</translation>
    </message>
    <message>
      <source>A landmark must be from 0 to the horizon, {horizon:g}.</source>
      <translation>Punkt czasowy musi leżeć między 0 a horyzontem, {horizon:g}.</translation>
    </message>
    <message>
      <source>A leaf can go on only in a Markov cohort, with one trajectory.</source>
      <translation>Liść można kontynuować tylko w kohorcie Markowa z jedną trajektorią.</translation>
    </message>
    <message>
      <source>A lesson cannot hold a project with a simulator, since a lesson runs no code. Pack that project into one file instead.</source>
      <translation>Lekcja nie może zawierać projektu z symulatorem, bo lekcja nie uruchamia kodu. Zamiast tego spakuj ten projekt do jednego pliku.</translation>
    </message>
    <message>
      <source>A lesson holds at most {steps} steps of {text:,} characters, and {size} MB with its tables.</source>
      <translation>Lekcja mieści najwyżej {steps} kroków po {text:,} znaków i {size} MB wraz z tabelami.</translation>
    </message>
    <message>
      <source>A line through 100 points, for a first look at Metropolis chains and at how the intercept and the slope trade off. The data are simulated: y = 5 + x, plus normal noise with an sd of 10.</source>
      <translation>Prosta przez 100 punktów: pierwsze spojrzenie na łańcuchy Metropolisa i na to, jak wyraz wolny i nachylenie się równoważą. Dane są symulowane: y = 5 + x plus szum normalny o odchyleniu standardowym 10.</translation>
    </message>
    <message>
      <source>A measurement (normal)</source>
      <translation>Pomiar (normalny)</translation>
    </message>
    <message>
      <source>A measurement with outliers (Student's t)</source>
      <translation>Pomiar z wartościami odstającymi (t Studenta)</translation>
    </message>
    <message>
      <source>A missing value</source>
      <translation>Brak danych</translation>
    </message>
    <message>
      <source>A mode near {where} seems to hold about {share:.1%} of the posterior, and the run did not go there often enough to weigh it.</source>
      <translation>Moda w pobliżu {where} zdaje się skupiać około {share:.1%} rozkładu a posteriori, a przebieg bywał tam za rzadko, by ją zważyć.</translation>
    </message>
    <message>
      <source>A model that you already have, in R, Python or any other language.</source>
      <translation>Model, który już masz, w R, Pythonie lub innym języku.</translation>
    </message>
    <message>
      <source>A multivariate normal prior needs two or more means, and “names” with a new name for each.</source>
      <translation>Wielowymiarowy rozkład normalny wymaga co najmniej dwóch średnich oraz „names” z nową nazwą dla każdej.</translation>
    </message>
    <message>
      <source>A multivariate normal prior takes no bounds, start or truth.</source>
      <translation>Wielowymiarowy rozkład normalny nie przyjmuje granic, startu ani prawdziwej wartości.</translation>
    </message>
    <message>
      <source>A name starts with a letter, and has only letters, digits, _ and points.</source>
      <translation>Nazwa zaczyna się od litery i zawiera tylko litery, cyfry, _ i kropki.</translation>
    </message>
    <message>
      <source>A new cancer drug</source>
      <translation>Nowy lek onkologiczny</translation>
    </message>
    <message>
      <source>A new one</source>
      <translation>Nowa</translation>
    </message>
    <message>
      <source>A number of patients or events must be whole, and from 0 to {most:,}, unlike {value:g}.</source>
      <translation>Liczba pacjentów lub zdarzeń musi być całkowita, od 0 do {most:,}, a nie {value:g}.</translation>
    </message>
    <message>
      <source>A number of people cannot be negative.</source>
      <translation>Liczba osób nie może być ujemna.</translation>
    </message>
    <message>
      <source>A number or a parameter that multiplies the model's output.</source>
      <translation>Liczba lub parametr, przez który mnoży się wyjście modelu.</translation>
    </message>
    <message>
      <source>A number or, if it is uncertain, a range such as 4-6.</source>
      <translation>Liczba lub, gdy jest niepewny, zakres, np. 4-6.</translation>
    </message>
    <message>
      <source>A number, or the column that holds it for each of several surveys.</source>
      <translation>Liczba albo kolumna, która podaje go dla każdego z kilku badań.</translation>
    </message>
    <message>
      <source>A one-off amount, such as an operation at the start. It is not discounted.</source>
      <translation>Kwota jednorazowa, np. operacja na początku. Nie jest dyskontowana.</translation>
    </message>
    <message>
      <source>A packed project holds at most {limit:,} MB, and this has {size:,} MB. Leave out some runs.</source>
      <translation>Spakowany projekt mieści najwyżej {limit:,} MB, a ten ma {size:,} MB. Pomiń część przebiegów.</translation>
    </message>
    <message>
      <source>A packed project holds at most {limit:,} files, and this has {count:,}. Leave out some runs.</source>
      <translation>Limit plików w spakowanym projekcie to {limit:,}, a ten ma ich {count:,}. Pomiń część przebiegów.</translation>
    </message>
    <message>
      <source>A panel for each group</source>
      <translation>Panel dla każdej grupy</translation>
    </message>
    <message>
      <source>A parameter set that takes longer than this counts as failed.</source>
      <translation>Zestaw parametrów liczony dłużej uznaje się za nieudany.</translation>
    </message>
    <message>
      <source>A parameter sets where the walk “{name}” is read, so its length cannot be worked out. Give it “from” and “until”.</source>
      <translation>Miejsce odczytu błądzenia „{name}” zależy od parametru, więc nie można ustalić jego długości. Podaj „from” i „until”.</translation>
    </message>
    <message>
      <source>A parameter sets where the walk “{name}” is read, so its length cannot be worked out. Give its first and last knots, on the tab “Equations”.</source>
      <translation>Miejsce odczytu błądzenia „{name}” zależy od parametru, więc nie można ustalić jego długości. Podaj pierwszy i ostatni węzeł na karcie „Równania”.</translation>
    </message>
    <message>
      <source>A particle filter needs stochastic dynamics that a fitted target reads.</source>
      <translation>Filtr cząsteczkowy wymaga dynamiki stochastycznej, którą odczytuje dopasowywany cel.</translation>
    </message>
    <message>
      <source>A particle took more than {most:,} events after time {time:g} without reaching the next observation. Give the dynamics a step, which moves any number of individuals at once.</source>
      <translation>Liczba zdarzeń jednej cząstki po chwili {time:g} przekroczyła {most:,}, zanim dotarła ona do następnej obserwacji. Nadaj dynamice krok, który przenosi naraz dowolnie wiele osób.</translation>
    </message>
    <message>
      <source>A plausible range, passed or failed</source>
      <translation>Dopuszczalny zakres, spełniony lub nie</translation>
    </message>
    <message>
      <source>A positive amount (gamma)</source>
      <translation>Wielkość dodatnia (gamma)</translation>
    </message>
    <message>
      <source>A positive is</source>
      <translation>Wynik dodatni to</translation>
    </message>
    <message>
      <source>A positive measurement (log-normal)</source>
      <translation>Pomiar dodatni (log-normalny)</translation>
    </message>
    <message>
      <source>A power law</source>
      <translation>Zależność potęgowa</translation>
    </message>
    <message>
      <source>A prior must be continuous, and {name} is a distribution of counts.</source>
      <translation>Rozkład a priori musi być ciągły, a {name} to rozkład liczebności.</translation>
    </message>
    <message>
      <source>A prior, a bound or the target’s error may be too narrow, or the targets may conflict.</source>
      <translation>Rozkład a priori, granica lub błąd celu mogą być zbyt wąskie albo cele są ze sobą sprzeczne.</translation>
    </message>
    <message>
      <source>A probability for one cycle, a rate per unit of time, or a probability over another period. The last two are converted together with the state’s other exits, as competing risks.</source>
      <translation>Prawdopodobieństwo w jednym cyklu, intensywność na jednostkę czasu albo prawdopodobieństwo w innym okresie. Dwa ostatnie przelicza się razem z innymi wyjściami ze stanu, jako ryzyka konkurujące.</translation>
    </message>
    <message>
      <source>A program reads parameter sets from one CSV file, and writes its outputs to another.</source>
      <translation>Program czyta zestawy parametrów z jednego pliku CSV, a wyjścia zapisuje do drugiego.</translation>
    </message>
    <message>
      <source>A quotation mark in the command is not closed.</source>
      <translation>Cudzysłów w poleceniu nie jest zamknięty.</translation>
    </message>
    <message>
      <source>A quotation mark is opened but not closed.</source>
      <translation>Cudzysłów otwarto, ale nie zamknięto.</translation>
    </message>
    <message>
      <source>A quotation mark on line {line} of “{file}” is not closed where its cell ends.</source>
      <translation>Cudzysłów w wierszu {line} pliku „{file}” nie jest zamknięty na końcu komórki.</translation>
    </message>
    <message>
      <source>A random walk</source>
      <translation>Błądzenie losowe</translation>
    </message>
    <message>
      <source>A rate is negative or not a number at time {time:g}.</source>
      <translation>Któreś tempo jest ujemne lub nie jest liczbą w chwili {time:g}.</translation>
    </message>
    <message>
      <source>A ratio or a length of time cannot be negative.</source>
      <translation>Iloraz ani długość czasu nie mogą być ujemne.</translation>
    </message>
    <message>
      <source>A ratio that wanes goes to 1 in a straight line.</source>
      <translation>Wygasający iloraz dąży do 1 liniowo.</translation>
    </message>
    <message>
      <source>A rise in contacts</source>
      <translation>Wzrost liczby kontaktów</translation>
    </message>
    <message>
      <source>A row names a level that is missing or unknown.</source>
      <translation>Wiersz wskazuje brakujący lub nieznany poziom.</translation>
    </message>
    <message>
      <source>A run can only be continued with the same family and parameters. Start a new run.</source>
      <translation>Przebieg można kontynuować tylko z tą samą rodziną i parametrami. Zacznij nowy przebieg.</translation>
    </message>
    <message>
      <source>A run can only be continued with the same method, model and number of chains. Start a new run.</source>
      <translation>Przebieg można kontynuować tylko z tą samą metodą, modelem i liczbą łańcuchów. Zacznij nowy przebieg.</translation>
    </message>
    <message>
      <source>A run can only be continued with the same number of particles. Start a new run.</source>
      <translation>Przebieg można kontynuować tylko z tą samą liczbą cząstek. Rozpocznij nowy przebieg.</translation>
    </message>
    <message>
      <source>A run for each</source>
      <translation>Osobno dla</translation>
    </message>
    <message>
      <source>A run of this project was interrupted before its end.</source>
      <translation>Przebieg tego projektu przerwano przed końcem.</translation>
    </message>
    <message>
      <source>A run of {old} cannot be continued by {new}. Start a new run.</source>
      <translation>Przebiegu metody {old} nie można kontynuować metodą {new}. Zacznij nowy przebieg.</translation>
    </message>
    <message>
      <source>A running total is fitted by its increase from each row to the next.</source>
      <translation>Sumę narastającą dopasowuje się przez jej przyrosty z wiersza na wiersz.</translation>
    </message>
    <message>
      <source>A search needs a range for every parameter. Give {names} a prior, or both a lower and an upper bound.</source>
      <translation>Przeszukiwanie wymaga zakresu każdego parametru. Dla {names} podaj rozkład a priori albo dolną i górną granicę.</translation>
    </message>
    <message>
      <source>A seasonal wave</source>
      <translation>Fala sezonowa</translation>
    </message>
    <message>
      <source>A second column to fit, from which the share who die is estimated.</source>
      <translation>Druga kolumna do dopasowania, z której szacuje się odsetek zgonów.</translation>
    </message>
    <message>
      <source>A setting is for the column “{column}”, which “{file}” does not have. {hint}</source>
      <translation>Ustawienie dotyczy kolumny „{column}”, której nie ma w pliku „{file}”. {hint}</translation>
    </message>
    <message>
      <source>A share such as 0.95 or, if it is uncertain, a range such as 0.9-0.98.</source>
      <translation>Udział, np. 0.95, lub, gdy jest niepewny, zakres, np. 0.9-0.98.</translation>
    </message>
    <message>
      <source>A simulator needs either a “Command” or a “Function”, and not both.</source>
      <translation>Symulator wymaga pola „Polecenie” albo „Funkcja”, ale nie obu.</translation>
    </message>
    <message>
      <source>A simulator needs either “command” or “function”, and not both.</source>
      <translation>Symulator wymaga albo „command”, albo „function”, ale nie obu.</translation>
    </message>
    <message>
      <source>A spline</source>
      <translation>Splajn</translation>
    </message>
    <message>
      <source>A spline has from {least} to {most} knots.</source>
      <translation>Liczba węzłów splajnu wynosi od {least} do {most}.</translation>
    </message>
    <message>
      <source>A spline of “{column}” has a whole number of knots, from 2 to {most}.</source>
      <translation>Liczba węzłów splajnu kolumny „{column}” musi być całkowita, od 2 do {most}.</translation>
    </message>
    <message>
      <source>A spline’s knots are times above 0, and not their logs, in increasing order.</source>
      <translation>Węzły splajnu to czasy powyżej 0, a nie ich logarytmy, w kolejności rosnącej.</translation>
    </message>
    <message>
      <source>A spline’s knots must increase, but {later:g} comes after {earlier:g}.</source>
      <translation>Węzły splajnu muszą rosnąć, a {later:g} stoi po {earlier:g}.</translation>
    </message>
    <message>
      <source>A square is the choice, a circle is chance, and a triangle is an end.</source>
      <translation>Kwadrat to wybór, koło to los, a trójkąt to koniec.</translation>
    </message>
    <message>
      <source>A step at a known time</source>
      <translation>Skok w znanej chwili</translation>
    </message>
    <message>
      <source>A step at an estimated time</source>
      <translation>Skok w szacowanej chwili</translation>
    </message>
    <message>
      <source>A stochastic epidemic among 300 people, in which chance matters. A particle filter estimates its likelihood, and particle MCMC gives the exact posterior. The data are simulated, from the values marked as the truth.</source>
      <translation>Stochastyczna epidemia wśród 300 osób, w której liczy się przypadek. Filtr cząsteczkowy szacuje jej wiarygodność, a cząsteczkowe MCMC daje dokładny rozkład a posteriori. Dane są symulowane z wartości oznaczonych jako prawdziwe.</translation>
    </message>
    <message>
      <source>A stochastic model has only arrows. Remove the extra rate of “{state}” first.</source>
      <translation>Model stochastyczny ma tylko strzałki. Najpierw usuń dodatkowe tempo stanu „{state}”.</translation>
    </message>
    <message>
      <source>A straight line</source>
      <translation>Prosta</translation>
    </message>
    <message>
      <source>A study needs a whole number of people, from {least} to {most:,}.</source>
      <translation>Badanie wymaga całkowitej liczby osób, od {least} do {most:,}.</translation>
    </message>
    <message>
      <source>A surface with one high peak among dozens of lower ones. See a local method settle on the wrong one, and a global one find the top, at (0, 0). There are no data: the log density is Ackley's test function, turned over and scaled.</source>
      <translation>Powierzchnia z jednym wysokim szczytem wśród dziesiątek niższych. Zobacz, jak metoda lokalna osiada na niewłaściwym, a globalna znajduje najwyższy, w (0, 0). Nie ma danych: log-gęstość to odwrócona i przeskalowana funkcja testowa Ackleya.</translation>
    </message>
    <message>
      <source>A table as a function, such as death_rate(50 + t) from a life table.</source>
      <translation>Tabela jako funkcja, np. death_rate(50 + t) z tablicy trwania życia.</translation>
    </message>
    <message>
      <source>A table needs at least one column. Remove the table instead.</source>
      <translation>Tabela wymaga co najmniej jednej kolumny. Zamiast tego usuń tabelę.</translation>
    </message>
    <message>
      <source>A table, or a published figure that you type in.</source>
      <translation>Tabela lub wpisana opublikowana wartość.</translation>
    </message>
    <message>
      <source>A target is what the model should agree with: a column of data, or a published figure.</source>
      <translation>Cel to coś, z czym model ma się zgadzać: kolumna danych lub opublikowana wartość.</translation>
    </message>
    <message>
      <source>A target needs either “model” or “log_likelihood”, and not both.</source>
      <translation>Cel wymaga albo „model”, albo „log_likelihood”, ale nie obu.</translation>
    </message>
    <message>
      <source>A target needs one “Formula”: a distribution or a log-likelihood, and not both.</source>
      <translation>Cel wymaga jednego wpisu w polu „Wzór”: rozkładu albo log-wiarygodności, nie obu.</translation>
    </message>
    <message>
      <source>A target of over {rows:,} rows was checked on a random sample of them.</source>
      <translation>Cel liczący ponad {rows:,} wierszy sprawdzono na ich losowej próbie.</translation>
    </message>
    <message>
      <source>A target's “by” applies only to a multinomial, a running total or “previous”.</source>
      <translation>„by” celu dotyczy tylko rozkładu wielomianowego, sumy narastającej lub „previous”.</translation>
    </message>
    <message>
      <source>A time or a date, which may be after the data.</source>
      <translation>Czas lub data, także późniejsza niż dane.</translation>
    </message>
    <message>
      <source>A time to an event ({family})</source>
      <translation>Czas do zdarzenia ({family})</translation>
    </message>
    <message>
      <source>A time, several with commas between them, or a column of the table below.</source>
      <translation>Chwila, kilka oddzielonych przecinkami lub kolumna poniższej tabeli.</translation>
    </message>
    <message>
      <source>A time. For each person’s entry into Sick, write t - time_in('Sick').</source>
      <translation>Czas. Dla wejścia każdej osoby do stanu Sick napisz t - time_in('Sick').</translation>
    </message>
    <message>
      <source>A transition needs a state at both ends.</source>
      <translation>Przejście wymaga stanu na obu końcach.</translation>
    </message>
    <message>
      <source>A two-way map needs two different inputs.</source>
      <translation>Mapa dwukierunkowa wymaga dwóch różnych danych wejściowych.</translation>
    </message>
    <message>
      <source>A walk's first value and sd cannot depend on a walk.</source>
      <translation>Pierwsza wartość i odchylenie standardowe błądzenia nie mogą zależeć od błądzenia.</translation>
    </message>
    <message>
      <source>A wave’s period</source>
      <translation>Okres fali</translation>
    </message>
    <message>
      <source>A wave’s period must be above 0.</source>
      <translation>Okres fali musi być większy od 0.</translation>
    </message>
    <message>
      <source>A weight says how many times its row counts, so it is a whole number, 0 or more, and not {value:g}. For rows of unequal precision, give each its own sd.</source>
      <translation>Waga mówi, ile razy liczy się jej wiersz, więc jest liczbą całkowitą, 0 lub większą, a nie {value:g}. Wierszom o różnej dokładności podaj własne sd.</translation>
    </message>
    <message>
      <source>A width near 100% of the prior’s means that the data said little.</source>
      <translation>Szerokość bliska 100% szerokości a priori oznacza, że dane powiedziały mało.</translation>
    </message>
    <message>
      <source>A worker that has just joined does not have Calibrant {version}. Install it there.</source>
      <translation>Nowo dołączony węzeł nie ma programu Calibrant {version}. Zainstaluj go tam.</translation>
    </message>
    <message>
      <source>A year holds {year:g} of this model’s units of time, so “discount = {rate}” can be read in two ways. For a yearly rate, write: {yearly}. For a rate for each unit of time, write: {each}.</source>
      <translation>Liczba jednostek czasu tego modelu w roku to {year:g}, więc „discount = {rate}” można odczytać na dwa sposoby. Dla stopy rocznej napisz: {yearly}. Dla stopy na jednostkę czasu napisz: {each}.</translation>
    </message>
    <message>
      <source>A year must hold a positive number of the model’s units of time, such as 12 for months.</source>
      <translation>Rok musi mieć dodatnią liczbę jednostek czasu modelu, np. 12 dla miesięcy.</translation>
    </message>
    <message>
      <source>A {name} distribution has no quantile at {value:g}: its values lie strictly between {lower:g} and {upper:g}.</source>
      <translation>Rozkład {name} nie ma kwantyla równego {value:g}: jego wartości leżą ściśle między {lower:g} a {upper:g}.</translation>
    </message>
    <message>
      <source>ABC</source>
      <translation>ABC</translation>
    </message>
    <message>
      <source>ABC compares simulated data with the targets, and a log_likelihood cannot be simulated.</source>
      <translation>ABC porównuje symulowane dane z celami, a log_likelihood nie da się symulować.</translation>
    </message>
    <message>
      <source>ABC kept the {kept:,} closest of {simulations:,} simulations, within a distance of {tolerance:.3g}. The result is an approximation, usually somewhat wider than the posterior.</source>
      <translation>ABC zachowało najbliższe symulacje ({kept:,} z {simulations:,}), w odległości do {tolerance:.3g}. Wynik jest przybliżeniem, zwykle nieco szerszym niż rozkład a posteriori.</translation>
    </message>
    <message>
      <source>ABC needs at least one target to compare simulations with.</source>
      <translation>ABC wymaga co najmniej jednego celu do porównywania symulacji.</translation>
    </message>
    <message>
      <source>ABC-SMC</source>
      <translation>ABC-SMC</translation>
    </message>
    <message>
      <source>AIC</source>
      <translation>AIC</translation>
    </message>
    <message>
      <source>AIC, LOO and the evidence cannot be compared</source>
      <translation>Nie można porównać AIC, LOO ani wiarygodności brzegowej</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Informacje</translation>
    </message>
    <message>
      <source>About Calibrant</source>
      <translation>O programie Calibrant</translation>
    </message>
    <message>
      <source>Above 0</source>
      <translation>Powyżej 0</translation>
    </message>
    <message>
      <source>Acceptability</source>
      <translation>Akceptowalność</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>Poziomo</translation>
    </message>
    <message>
      <source>Acts on</source>
      <translation>Działa na</translation>
    </message>
    <message>
      <source>Add a &amp;table…</source>
      <translation>Dodaj &amp;tabelę…</translation>
    </message>
    <message>
      <source>Add a branch</source>
      <translation>Dodaj gałąź</translation>
    </message>
    <message>
      <source>Add a change</source>
      <translation>Dodaj zmianę</translation>
    </message>
    <message>
      <source>Add a constant</source>
      <translation>Dodaj stałą</translation>
    </message>
    <message>
      <source>Add a constraint</source>
      <translation>Dodaj ograniczenie</translation>
    </message>
    <message>
      <source>Add a flow or a quantity</source>
      <translation>Dodaj przepływ lub wielkość</translation>
    </message>
    <message>
      <source>Add a group</source>
      <translation>Dodaj grupę</translation>
    </message>
    <message>
      <source>Add a jump</source>
      <translation>Dodaj skok</translation>
    </message>
    <message>
      <source>Add a life table on the Data page first.</source>
      <translation>Najpierw dodaj tablicę trwania życia na stronie Dane.</translation>
    </message>
    <message>
      <source>Add a parameter</source>
      <translation>Dodaj parametr</translation>
    </message>
    <message>
      <source>Add a probability</source>
      <translation>Dodaj prawdopodobieństwo</translation>
    </message>
    <message>
      <source>Add a projection</source>
      <translation>Dodaj prognozę</translation>
    </message>
    <message>
      <source>Add a scenario</source>
      <translation>Dodaj scenariusz</translation>
    </message>
    <message>
      <source>Add a scenario analysis</source>
      <translation>Dodaj analizę scenariusza</translation>
    </message>
    <message>
      <source>Add a series</source>
      <translation>Dodaj szereg</translation>
    </message>
    <message>
      <source>Add a state</source>
      <translation>Dodaj stan</translation>
    </message>
    <message>
      <source>Add a strategy</source>
      <translation>Dodaj strategię</translation>
    </message>
    <message>
      <source>Add a study</source>
      <translation>Dodaj badanie</translation>
    </message>
    <message>
      <source>Add a study under Research to see what it would be worth.</source>
      <translation>Dodaj badanie na karcie Badania, aby zobaczyć, ile byłoby warte.</translation>
    </message>
    <message>
      <source>Add a subgroup</source>
      <translation>Dodaj podgrupę</translation>
    </message>
    <message>
      <source>Add a target from a table</source>
      <translation>Dodaj cel z tabeli</translation>
    </message>
    <message>
      <source>Add a target with data at two or more times first, so that it is known which times matter.</source>
      <translation>Najpierw dodaj cel z danymi z co najmniej dwóch chwil, aby było wiadomo, o jaki czas chodzi.</translation>
    </message>
    <message>
      <source>Add a target, and the model is drawn here over its data.</source>
      <translation>Dodaj cel, a model zostanie tu narysowany na tle jego danych.</translation>
    </message>
    <message>
      <source>Add a treatment effect</source>
      <translation>Dodaj efekt leczenia</translation>
    </message>
    <message>
      <source>Add a treatment effect under {name}</source>
      <translation>Dodaj efekt leczenia w strategii {name}</translation>
    </message>
    <message>
      <source>Add an arrow</source>
      <translation>Dodaj strzałkę</translation>
    </message>
    <message>
      <source>Add an endpoint</source>
      <translation>Dodaj punkt końcowy</translation>
    </message>
    <message>
      <source>Add an equation</source>
      <translation>Dodaj równanie</translation>
    </message>
    <message>
      <source>Add an input</source>
      <translation>Dodaj daną wejściową</translation>
    </message>
    <message>
      <source>Add correlated inputs</source>
      <translation>Dodaj skorelowane dane</translation>
    </message>
    <message>
      <source>Add correlated parameters</source>
      <translation>Dodaj skorelowane parametry</translation>
    </message>
    <message>
      <source>Add costs and effects</source>
      <translation>Dodaj koszty i efekty</translation>
    </message>
    <message>
      <source>Add each target's error to the simulated data. Turn it off only to see what then goes wrong.</source>
      <translation>Dodaj błąd każdego celu do symulowanych danych. Wyłącz tylko po to, by zobaczyć, co się wtedy psuje.</translation>
    </message>
    <message>
      <source>Add it on the Data page, with a row for each age.</source>
      <translation>Dodaj ją na stronie Dane, z wierszem dla każdego wieku.</translation>
    </message>
    <message>
      <source>Add noise to a rate</source>
      <translation>Dodaj szum do intensywności</translation>
    </message>
    <message>
      <source>Add probabilities that add up to 1</source>
      <translation>Dodaj udziały o sumie 1</translation>
    </message>
    <message>
      <source>Add the first state.</source>
      <translation>Dodaj pierwszy stan.</translation>
    </message>
    <message>
      <source>Add the missing strategies</source>
      <translation>Dodaj brakujące strategie</translation>
    </message>
    <message>
      <source>Add the table of patients</source>
      <translation>Dodaj tabelę pacjentów</translation>
    </message>
    <message>
      <source>Add this scenario</source>
      <translation>Dodaj ten scenariusz</translation>
    </message>
    <message>
      <source>Add to</source>
      <translation>Dodaj do</translation>
    </message>
    <message>
      <source>Add to the group</source>
      <translation>Dodaj do grupy</translation>
    </message>
    <message>
      <source>Add to the table</source>
      <translation>Dodaj do tabeli</translation>
    </message>
    <message>
      <source>Add up rows with the same</source>
      <translation>Sumuj wiersze o tej samej wartości</translation>
    </message>
    <message>
      <source>Add up the rows with the same “{column}”</source>
      <translation>Zsumuj wiersze o tej samej wartości „{column}”</translation>
    </message>
    <message>
      <source>Added amounts are against “{comparator}”.</source>
      <translation>Przyrosty liczone są względem „{comparator}”.</translation>
    </message>
    <message>
      <source>Added by {strategy}</source>
      <translation>Przyrost: {strategy}</translation>
    </message>
    <message>
      <source>Added cost</source>
      <translation>Dodatkowy koszt</translation>
    </message>
    <message>
      <source>Added effect</source>
      <translation>Dodatkowy efekt</translation>
    </message>
    <message>
      <source>Added net benefit</source>
      <translation>Dodatkowa korzyść netto</translation>
    </message>
    <message>
      <source>Added to the first row with the same “{column}”.</source>
      <translation>Dodano do pierwszego wiersza o tej samej wartości „{column}”.</translation>
    </message>
    <message>
      <source>Adds draws from one wide normal around the posterior each round. It can go on from SIR or a search.</source>
      <translation>W każdej rundzie dodaje losowania z jednego szerokiego rozkładu normalnego wokół rozkładu a posteriori. Może kontynuować SIR lub przeszukiwanie.</translation>
    </message>
    <message>
      <source>Adds draws round by round where the posterior is least well covered. Best with up to about six parameters.</source>
      <translation>Runda po rundzie dodaje losowania tam, gdzie rozkład a posteriori jest najsłabiej pokryty. Najlepsze do około sześciu parametrów.</translation>
    </message>
    <message>
      <source>After dropping the first {burn_in} draws and keeping 1 in {every}, the effective sample size is {after:,.0f}; it was {before:,.0f}.</source>
      <translation>Po odrzuceniu początkowych losowań ({burn_in}) i zachowaniu 1 na {every} efektywna liczebność próby wynosi {after:,.0f}; wynosiła {before:,.0f}.</translation>
    </message>
    <message>
      <source>Afterwards we dropped the first {burn_in:,} stored draws of each chain, and kept one in {every:,} of the rest.</source>
      <translation>Następnie odrzuciliśmy początkowe zapisane losowania każdego łańcucha ({burn_in:,}), a z pozostałych zachowaliśmy jedno na {every:,}.</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>Względem</translation>
    </message>
    <message>
      <source>Against the comparator</source>
      <translation>Względem komparatora</translation>
    </message>
    <message>
      <source>Against “{comparator}”, “{strategy}” {cost} and {effect}.</source>
      <translation>Względem „{comparator}” strategia „{strategy}” {cost} i {effect}.</translation>
    </message>
    <message>
      <source>Against “{strategy}”, the next cheaper strategy that is not dominated, it costs {ratio} gained. This is the ratio to compare with the threshold.</source>
      <translation>Względem „{strategy}”, najbliższej tańszej niezdominowanej strategii, koszt zysku wynosi {ratio}. To ten współczynnik należy porównać z progiem.</translation>
    </message>
    <message>
      <source>Age</source>
      <translation>Wiek</translation>
    </message>
    <message>
      <source>Age at the start</source>
      <translation>Wiek na początku</translation>
    </message>
    <message>
      <source>Ages are in</source>
      <translation>Jednostka wieku</translation>
    </message>
    <message>
      <source>Ages, or bands such as 5-9.</source>
      <translation>Wiek lub przedziały, np. 5-9.</translation>
    </message>
    <message>
      <source>Ahead</source>
      <translation>Horyzont</translation>
    </message>
    <message>
      <source>Alive</source>
      <translation>Żyjący</translation>
    </message>
    <message>
      <source>All parameters</source>
      <translation>Wszystkie parametry</translation>
    </message>
    <message>
      <source>All subgroups</source>
      <translation>Wszystkie podgrupy</translation>
    </message>
    <message>
      <source>All tables as &amp;CSV…</source>
      <translation>Wszystkie tabele jako CS&amp;V…</translation>
    </message>
    <message>
      <source>All tables as a work&amp;book…</source>
      <translation>Wszystkie tabele jako &amp;skoroszyt…</translation>
    </message>
    <message>
      <source>All tabs</source>
      <translation>Wszystkie karty</translation>
    </message>
    <message>
      <source>All that you have set, as it will be saved.</source>
      <translation>Wszystkie ustawienia, tak jak zostaną zapisane.</translation>
    </message>
    <message>
      <source>All the observations are at the start, so the particles have no course to show.</source>
      <translation>Wszystkie obserwacje są na początku, więc cząstki nie mają przebiegu do pokazania.</translation>
    </message>
    <message>
      <source>Almost no draw from the priors meets the constraints.</source>
      <translation>Prawie żadne losowanie z rozkładów a priori nie spełnia ograniczeń.</translation>
    </message>
    <message>
      <source>Alone, each group has its own shape. Together, groups differ only by a ratio.</source>
      <translation>Osobno każda grupa ma własny kształt. Razem grupy różnią się tylko ilorazem.</translation>
    </message>
    <message>
      <source>Alphabet</source>
      <translation>Alfabet</translation>
    </message>
    <message>
      <source>Also give it</source>
      <translation>Przekaż też</translation>
    </message>
    <message>
      <source>Amount</source>
      <translation>Ilość</translation>
    </message>
    <message>
      <source>Amount per unit of time</source>
      <translation>Ilość na jednostkę czasu</translation>
    </message>
    <message>
      <source>Amounts</source>
      <translation>Kwoty</translation>
    </message>
    <message>
      <source>An S-shaped (logistic) curve</source>
      <translation>Krzywa esowata (logistyczna)</translation>
    </message>
    <message>
      <source>An SEIR model of daily cases, in which transmission falls on the day that control begins. After the fit, Results has R(t) and a four-week forecast, and Decide has the cases that earlier control would have averted. The data are simulated, from the values marked as the truth.</source>
      <translation>Model SEIR dziennych zachorowań, w którym transmisja spada w dniu wprowadzenia kontroli. Po dopasowaniu Wyniki pokazują R(t) i prognozę na cztery tygodnie, a Decyzja — zachorowania, którym zapobiegłaby wcześniejsza kontrola. Dane są symulowane z wartości oznaczonych jako prawdziwe.</translation>
    </message>
    <message>
      <source>An SEIR model written once and copied for four age groups, which mix by a contact matrix. It is fitted to weekly reported cases, by date, before and after contacts were cut. The data are simulated, from the values marked as the truth. The populations and contacts are made up.</source>
      <translation>Model SEIR zapisany raz i powielony dla czterech grup wieku, które mieszają się według macierzy kontaktów. Jest dopasowany do tygodniowych zgłoszeń, według dat, przed ograniczeniem kontaktów i po nim. Dane są symulowane z wartości oznaczonych jako prawdziwe. Populacje i kontakty są zmyślone.</translation>
    </message>
    <message>
      <source>An SIR epidemic as differential equations, fitted to the number of boys in bed on each of 14 days in 1978, out of 763. What was R0? Counts from the British Medical Journal (1978).</source>
      <translation>Epidemia SIR jako równania różniczkowe, dopasowana do liczby chłopców (z 763) leżących w łóżku w każdym z 14 dni w 1978 r. Ile wynosiło R0? Liczebności: British Medical Journal (1978).</translation>
    </message>
    <message>
      <source>An amount that is added to the table’s. More must be better.</source>
      <translation>Wielkość dodawana do wielkości z tabeli. Więcej musi znaczyć lepiej.</translation>
    </message>
    <message>
      <source>An answer, if this is an exercise. It is hidden until asked for.</source>
      <translation>Odpowiedź, jeśli to ćwiczenie. Jest ukryta, dopóki ktoś o nią nie poprosi.</translation>
    </message>
    <message>
      <source>An approach to a plateau</source>
      <translation>Dochodzenie do plateau</translation>
    </message>
    <message>
      <source>An arrow needs two different ends.</source>
      <translation>Strzałka wymaga dwóch różnych końców.</translation>
    </message>
    <message>
      <source>An arrow’s moves are counted over this time: 7 days gives weekly incidence.</source>
      <translation>Przejścia wzdłuż strzałki są zliczane w takim okresie: 7 dni daje zapadalność tygodniową.</translation>
    </message>
    <message>
      <source>An earlier or later date</source>
      <translation>Wcześniejsza lub późniejsza data</translation>
    </message>
    <message>
      <source>An earlier row has the same “{column}”, and the model was built for one row for each. If the table now has several parts, choose one with “where”.</source>
      <translation>Wcześniejszy wiersz ma tę samą wartość „{column}”, a model zbudowano dla jednego wiersza na każdą. Jeśli tabela ma teraz kilka części, wybierz jedną przez „where”.</translation>
    </message>
    <message>
      <source>An earlier row has the same “{column}”, and the model was built for one row for each. If the table now has several parts, press “More” and choose one under “Use the rows where”.</source>
      <translation>Wcześniejszy wiersz ma tę samą wartość „{column}”, a model zbudowano dla jednego wiersza na każdą. Jeśli tabela ma teraz kilka części, naciśnij „Więcej” i wybierz jedną w polu „Użyj wierszy, gdzie”.</translation>
    </message>
    <message>
      <source>An earlier row is for the same part and the same “{column}”, so this one would be counted twice. Delete one of them or, if both count, remove “unique”.</source>
      <translation>Wcześniejszy wiersz dotyczy tej samej części i ma tę samą wartość „{column}”, więc ten zostałby policzony dwukrotnie. Usuń jeden z nich albo, jeśli oba się liczą, usuń „unique”.</translation>
    </message>
    <message>
      <source>An earlier row is for the same part and the same “{column}”, so this one would be counted twice. Delete one of them, unless both count.</source>
      <translation>Wcześniejszy wiersz dotyczy tej samej części i ma tę samą wartość „{column}”, więc ten zostałby policzony dwukrotnie. Usuń jeden z nich, chyba że liczą się oba.</translation>
    </message>
    <message>
      <source>An end of the interval of {names} was not found, so the bound is shown in its place. The data may set no limit there, or the likelihood may move in steps, as for an initial count. With priors, particle MCMC serves in both cases.</source>
      <translation>Nie znaleziono końca przedziału dla {names}, więc w jego miejscu pokazano ograniczenie. Dane mogą nie wyznaczać tam granicy albo wiarygodność może zmieniać się skokowo, jak dla liczebności początkowej. Z rozkładami a priori cząsteczkowe MCMC sprawdza się w obu przypadkach.</translation>
    </message>
    <message>
      <source>An epidemic by age group</source>
      <translation>Epidemia w grupach wieku</translation>
    </message>
    <message>
      <source>An estimate with its 95% interval</source>
      <translation>Oszacowanie z przedziałem 95%</translation>
    </message>
    <message>
      <source>An exact value, with no error</source>
      <translation>Dokładna wartość, bez błędu</translation>
    </message>
    <message>
      <source>An exponential has no shape that could differ by “{column}”. Choose another distribution.</source>
      <translation>Rozkład wykładniczy nie ma kształtu, który mógłby zależeć od „{column}”. Wybierz inny rozkład.</translation>
    </message>
    <message>
      <source>An expression of the parameters</source>
      <translation>Wyrażenie z parametrów</translation>
    </message>
    <message>
      <source>An expression, such as {name} &gt; 1</source>
      <translation>Wyrażenie, np. {name} &gt; 1</translation>
    </message>
    <message>
      <source>An incremental ICER is against the next cheaper strategy that is not dominated.</source>
      <translation>Inkrementalny ICER liczy się względem najbliższej tańszej strategii, która nie jest zdominowana.</translation>
    </message>
    <message>
      <source>An initial value cannot depend on a state. Write it with constants and parameters.</source>
      <translation>Wartość początkowa nie może zależeć od stanu. Zapisz ją za pomocą stałych i parametrów.</translation>
    </message>
    <message>
      <source>An operator is missing before “{symbol}”. To multiply, write “*”.</source>
      <translation>Przed „{symbol}” brakuje operatora. Aby pomnożyć, napisz „*”.</translation>
    </message>
    <message>
      <source>An optimiser cannot estimate the sd of the walk “{name}”: the best fit has either a flat walk or one that follows every row. Use the automatic method, or fix the sd.</source>
      <translation>Optymalizator nie oszacuje odchylenia standardowego błądzenia „{name}”: najlepsze dopasowanie ma błądzenie płaskie albo podążające za każdym wierszem. Użyj metody automatycznej albo ustal to odchylenie.</translation>
    </message>
    <message>
      <source>An optimiser gives only an estimate, so the same likelihood was sampled, with the priors where there are any. The results are means over {draws:,} of those draws, which all strategies share.</source>
      <translation>Optymalizator daje tylko oszacowanie, więc losowano z tej samej wiarygodności, z rozkładami a priori tam, gdzie je podano. Wyniki to średnie z tych losowań ({draws:,}), wspólnych dla wszystkich strategii.</translation>
    </message>
    <message>
      <source>An outbreak and its control (SIR, SEIR, SIS), tuberculosis, or a drug in the body.</source>
      <translation>Epidemia i jej zwalczanie (SIR, SEIR, SIS), gruźlica lub lek w organizmie.</translation>
    </message>
    <message>
      <source>An outbreak brought under control</source>
      <translation>Opanowana epidemia</translation>
    </message>
    <message>
      <source>An outbreak in a village</source>
      <translation>Ognisko epidemii we wsi</translation>
    </message>
    <message>
      <source>An uptake for each year needs the number of people who begin in each year.</source>
      <translation>Udział w każdym roku wymaga liczby osób rozpoczynających w każdym roku.</translation>
    </message>
    <message>
      <source>An uptake is a share between 0 and 1: write 0.25 for 25%.</source>
      <translation>Udział to ułamek od 0 do 1: dla 25% napisz 0.25.</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Analiza</translation>
    </message>
    <message>
      <source>Another arrow</source>
      <translation>Kolejna strzałka</translation>
    </message>
    <message>
      <source>Another optimum fits almost as well, {drop:.3g} lower, at {place}. The data do not rule it out, and the intervals do not cover it.</source>
      <translation>Inne optimum pasuje prawie tak samo dobrze, o {drop:.3g} niżej, w punkcie {place}. Dane go nie wykluczają, a przedziały go nie obejmują.</translation>
    </message>
    <message>
      <source>Another pass</source>
      <translation>Kolejne przejście</translation>
    </message>
    <message>
      <source>Another prior</source>
      <translation>Inne a priori</translation>
    </message>
    <message>
      <source>Another row has the same “{column}”, so it is unclear which row comes before which. If the table holds several series, name the column that tells them apart in “by”, or choose one with “where”.</source>
      <translation>Inny wiersz ma tę samą wartość „{column}”, więc nie wiadomo, który wiersz poprzedza który. Jeśli tabela zawiera kilka szeregów, podaj w „by” kolumnę, która je rozróżnia, albo wybierz jeden przez „where”.</translation>
    </message>
    <message>
      <source>Another row has the same “{column}”, so it is unclear which row comes before which. If the table holds several series, press “More” and use “Separate samples” or “Use the rows where”.</source>
      <translation>Inny wiersz ma tę samą wartość „{column}”, więc nie wiadomo, który wiersz poprzedza który. Jeśli tabela ma kilka szeregów, naciśnij „Więcej” i użyj pola „Osobne próby” lub „Użyj wierszy, gdzie”.</translation>
    </message>
    <message>
      <source>Another run is under way. Stop it first.</source>
      <translation>Trwa inny przebieg. Najpierw go zatrzymaj.</translation>
    </message>
    <message>
      <source>Another start climbed to {there:.6g}, above this optimum's {here:.6g}, without coming to a peak: {place}. The likelihood may have no finite maximum there.</source>
      <translation>Inny start wspiął się na {there:.6g}, powyżej tego optimum ({here:.6g}), nie dochodząc do szczytu: {place}. Wiarygodność może tam nie mieć skończonego maksimum.</translation>
    </message>
    <message>
      <source>Another time of the same rows, such as progression-free beside overall survival.</source>
      <translation>Inny czas z tych samych wierszy, np. przeżycie wolne od progresji obok całkowitego.</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Odpowiedź</translation>
    </message>
    <message>
      <source>Antibodies wane: estimate the rate</source>
      <translation>Przeciwciała zanikają: oszacuj tempo</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Dowolne</translation>
    </message>
    <message>
      <source>Any distribution</source>
      <translation>Dowolny rozkład</translation>
    </message>
    <message>
      <source>Any distribution, as a formula</source>
      <translation>Dowolny rozkład, jako wzór</translation>
    </message>
    <message>
      <source>Any expression of the parameters. The mean of a comparison is its probability.</source>
      <translation>Dowolne wyrażenie z parametrów. Średnia porównania to jego prawdopodobieństwo.</translation>
    </message>
    <message>
      <source>Any formula, with parameters and targets of your own.</source>
      <translation>Dowolny wzór, z własnymi parametrami i celami.</translation>
    </message>
    <message>
      <source>Any name that is not a column becomes a parameter.</source>
      <translation>Każda nazwa, która nie jest kolumną, staje się parametrem.</translation>
    </message>
    <message>
      <source>Any new name becomes a parameter between 0 and 1.</source>
      <translation>Każda nowa nazwa staje się parametrem między 0 a 1.</translation>
    </message>
    <message>
      <source>Any symbol or code, such as € or KES.</source>
      <translation>Dowolny symbol lub kod, np. € lub PLN.</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>arabski</translation>
    </message>
    <message>
      <source>Argument of {name}</source>
      <translation>Argument {name}</translation>
    </message>
    <message>
      <source>Arm</source>
      <translation>Ramię</translation>
    </message>
    <message>
      <source>Arrow</source>
      <translation>Strzałka</translation>
    </message>
    <message>
      <source>Arrows</source>
      <translation>Strzałki</translation>
    </message>
    <message>
      <source>As a date, {name} is {estimate} (95% interval {lower} to {upper}). Day 0 is {origin}.</source>
      <translation>Jako data {name} to {estimate} (przedział 95%: od {lower} do {upper}). Dzień 0 to {origin}.</translation>
    </message>
    <message>
      <source>As a share, or as a percentage.</source>
      <translation>Jako ułamek lub procent.</translation>
    </message>
    <message>
      <source>As fitted</source>
      <translation>Jak dopasowano</translation>
    </message>
    <message>
      <source>As fitted by {run}</source>
      <translation>Według dopasowania {run}</translation>
    </message>
    <message>
      <source>As labels, “{cell}” and “{other}” are different.</source>
      <translation>Jako etykiety „{cell}” i „{other}” są różne.</translation>
    </message>
    <message>
      <source>As scenarios. With a share of the people for each, they are also put together.</source>
      <translation>Jak scenariusze. Gdy każda ma udział w populacji, są też łączone.</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Jak w systemie</translation>
    </message>
    <message>
      <source>As with “week ending” or “week beginning”.</source>
      <translation>Jak w „tydzień do” lub „tydzień od”.</translation>
    </message>
    <message>
      <source>At</source>
      <translation>W chwili</translation>
    </message>
    <message>
      <source>At a jump, measured</source>
      <translation>W chwili skoku pomiar</translation>
    </message>
    <message>
      <source>At a threshold of {threshold}, “{strategy}” has the highest net benefit.</source>
      <translation>Przy progu {threshold} najwyższą korzyść netto ma strategia „{strategy}”.</translation>
    </message>
    <message>
      <source>At an M, people go on in that state of the Markov model.</source>
      <translation>Przy M osoby przechodzą do tego stanu modelu Markowa.</translation>
    </message>
    <message>
      <source>At iteration {number}. Select another under Iterations.</source>
      <translation>W iteracji {number}. Inną wybierz na karcie Iteracje.</translation>
    </message>
    <message>
      <source>At its threshold value, with all else as in the base case, the better strategy changes.</source>
      <translation>Przy wartości progowej, gdy reszta jest jak w analizie podstawowej, zmienia się lepsza strategia.</translation>
    </message>
    <message>
      <source>At one of them: {reason}</source>
      <translation>W jednym z nich: {reason}</translation>
    </message>
    <message>
      <source>At the starting values: {problem}</source>
      <translation>Dla wartości startowych: {problem}</translation>
    </message>
    <message>
      <source>At time</source>
      <translation>W chwili</translation>
    </message>
    <message>
      <source>At {end}, when counting stops, “{strategy}” has more new cases than the comparator, so some that count as averted are only delayed. Count until later.</source>
      <translation>W chwili {end}, gdy kończy się zliczanie, „{strategy}” ma więcej nowych zachorowań niż komparator, więc część uznanych za uniknięte jest tylko opóźniona. Licz dłużej.</translation>
    </message>
    <message>
      <source>At {values}: {reason}</source>
      <translation>Dla {values}: {reason}</translation>
    </message>
    <message>
      <source>Autocorrelation</source>
      <translation>Autokorelacja</translation>
    </message>
    <message>
      <source>Autocorrelation time</source>
      <translation>Czas autokorelacji</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatycznie</translation>
    </message>
    <message>
      <source>B. Left empty, it is 1,000, less on a small budget, and grows in a very long run.</source>
      <translation>B. Gdy puste, wynosi 1000, mniej przy małym budżecie, i rośnie w bardzo długim przebiegu.</translation>
    </message>
    <message>
      <source>BFGS</source>
      <translation>BFGS</translation>
    </message>
    <message>
      <source>BIC</source>
      <translation>BIC</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Wstecz</translation>
    </message>
    <message>
      <source>Back-test</source>
      <translation>Test wsteczny</translation>
    </message>
    <message>
      <source>Background deaths</source>
      <translation>Zgony z innych przyczyn</translation>
    </message>
    <message>
      <source>Background hazard</source>
      <translation>Hazard tła</translation>
    </message>
    <message>
      <source>Baltic</source>
      <translation>bałtycki</translation>
    </message>
    <message>
      <source>Bands hold 95% of the draws.</source>
      <translation>Pasma obejmują 95% losowań.</translation>
    </message>
    <message>
      <source>Bands of 0 to 4 and 5 to 9 are read as those of 0 to 5 and 5 to 10 are.</source>
      <translation>Przedziały od 0 do 4 i od 5 do 9 są czytane tak samo jak od 0 do 5 i od 5 do 10.</translation>
    </message>
    <message>
      <source>Bands…</source>
      <translation>Pasma…</translation>
    </message>
    <message>
      <source>Base case</source>
      <translation>Analiza podstawowa</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Przedtem</translation>
    </message>
    <message>
      <source>Before fitting</source>
      <translation>Przed dopasowaniem</translation>
    </message>
    <message>
      <source>Begin with a component at each mode that a search from many starts finds.</source>
      <translation>Zacznij od składowej w każdej modzie znalezionej z wielu startów.</translation>
    </message>
    <message>
      <source>Begins</source>
      <translation>Początek</translation>
    </message>
    <message>
      <source>Below 1, fewer take the arrow.</source>
      <translation>Poniżej 1 mniej osób przechodzi tą strzałką.</translation>
    </message>
    <message>
      <source>Benefit at high</source>
      <translation>Korzyść przy górnej</translation>
    </message>
    <message>
      <source>Benefit at low</source>
      <translation>Korzyść przy dolnej</translation>
    </message>
    <message>
      <source>Benefit is the added net benefit at the threshold.</source>
      <translation>Korzyść to dodatkowa korzyść netto przy progu.</translation>
    </message>
    <message>
      <source>Bernoulli</source>
      <translation>Bernoulliego</translation>
    </message>
    <message>
      <source>Beside it</source>
      <translation>Obok</translation>
    </message>
    <message>
      <source>Best (%)</source>
      <translation>Najlepsza (%)</translation>
    </message>
    <message>
      <source>Better above it</source>
      <translation>Lepsza powyżej</translation>
    </message>
    <message>
      <source>Better below it</source>
      <translation>Lepsza poniżej</translation>
    </message>
    <message>
      <source>Between square brackets, name a column or give a label.</source>
      <translation>W nawiasach kwadratowych podaj kolumnę lub etykietę.</translation>
    </message>
    <message>
      <source>Beyond its knots, a spline is a 'line' or is on 'hold'.</source>
      <translation>Poza węzłami splajn jest prostą ('line') albo jest stały ('hold').</translation>
    </message>
    <message>
      <source>Both priors</source>
      <translation>Oba rozkłady a priori</translation>
    </message>
    <message>
      <source>Bounds and levels</source>
      <translation>Granice i poziomy</translation>
    </message>
    <message>
      <source>Branch</source>
      <translation>Gałąź</translation>
    </message>
    <message>
      <source>Branch {number}</source>
      <translation>Gałąź {number}</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>Budżet</translation>
    </message>
    <message>
      <source>Budget impact</source>
      <translation>Wpływ na budżet</translation>
    </message>
    <message>
      <source>Budget impact by year</source>
      <translation>Wpływ na budżet w kolejnych latach</translation>
    </message>
    <message>
      <source>Bulk ESS</source>
      <translation>ESS centrum</translation>
    </message>
    <message>
      <source>Burn-in</source>
      <translation>Odrzuć początek</translation>
    </message>
    <message>
      <source>Burn-in and thinning apply to MCMC chains, and this run of {method} has none.</source>
      <translation>Odrzucanie początku i przerzedzanie dotyczą łańcuchów MCMC, a ten przebieg metody {method} ich nie ma.</translation>
    </message>
    <message>
      <source>By</source>
      <translation>O ile</translation>
    </message>
    <message>
      <source>By category</source>
      <translation>Według kategorii</translation>
    </message>
    <message>
      <source>By maximum likelihood. A lower AIC or BIC is better.</source>
      <translation>Metodą największej wiarygodności. Niższe AIC lub BIC jest lepsze.</translation>
    </message>
    <message>
      <source>By state</source>
      <translation>Według stanu</translation>
    </message>
    <message>
      <source>By state and category</source>
      <translation>Według stanu i kategorii</translation>
    </message>
    <message>
      <source>Calibrant closed unexpectedly, with unsaved work on “{name}” from {when}.</source>
      <translation>Calibrant zamknął się nieoczekiwanie, z niezapisaną pracą nad „{name}” z {when}.</translation>
    </message>
    <message>
      <source>Calibrant help</source>
      <translation>Pomoc programu Calibrant</translation>
    </message>
    <message>
      <source>Calibrant met a fault of its own. Please report it, with the details.</source>
      <translation>Calibrant napotkał własny błąd. Zgłoś go wraz ze szczegółami.</translation>
    </message>
    <message>
      <source>Calibrant {version}

Calibrate models to data by pointing and clicking, fully offline.</source>
      <translation>Calibrant {version}

Kalibruj modele do danych za pomocą myszy, całkowicie offline.</translation>
    </message>
    <message>
      <source>Calibrated parameters are at the run’s estimates.</source>
      <translation>Kalibrowane parametry mają wartości oszacowane w przebiegu.</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>Kalibracja</translation>
    </message>
    <message>
      <source>Calibration report</source>
      <translation>Raport z kalibracji</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Anuluj</translation>
    </message>
    <message>
      <source>Cases</source>
      <translation>Zachorowania</translation>
    </message>
    <message>
      <source>Cases who die (%)</source>
      <translation>Umiera chorych (%)</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>Kategorie</translation>
    </message>
    <message>
      <source>Categories of cost</source>
      <translation>Kategorie kosztów</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>Kategoria</translation>
    </message>
    <message>
      <source>Category of {name}</source>
      <translation>Kategoria: {name}</translation>
    </message>
    <message>
      <source>Cauchy</source>
      <translation>Cauchy’ego</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Komórki</translation>
    </message>
    <message>
      <source>Cells such as “{cell}” are read as ranges.</source>
      <translation>Komórki takie jak „{cell}” są czytane jako zakresy.</translation>
    </message>
    <message>
      <source>Cells such as “{cell}” are read as the number in them.</source>
      <translation>Komórki takie jak „{cell}” są czytane jako zawarta w nich liczba.</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>środkowoeuropejski</translation>
    </message>
    <message>
      <source>Chains</source>
      <translation>Łańcuchy</translation>
    </message>
    <message>
      <source>Chains over the log posterior</source>
      <translation>Łańcuchy na log-gęstości a posteriori</translation>
    </message>
    <message>
      <source>Chains that agree are level.</source>
      <translation>Zgodne łańcuchy dają płaski wykres.</translation>
    </message>
    <message>
      <source>Chains that follow the posterior's gradient. The best choice with many parameters.</source>
      <translation>Łańcuchy podążają za gradientem rozkładu a posteriori. Najlepszy wybór przy wielu parametrach.</translation>
    </message>
    <message>
      <source>Chains that take random steps and keep or refuse each. Easy to follow, and slow with many parameters.</source>
      <translation>Łańcuchy robią losowe kroki i każdy przyjmują lub odrzucają. Łatwe do śledzenia, wolne przy wielu parametrach.</translation>
    </message>
    <message>
      <source>Chance that an observation passes {level}</source>
      <translation>Szansa, że obserwacja przekroczy {level}</translation>
    </message>
    <message>
      <source>Chance that it is highest at the forecast’s end</source>
      <translation>Szansa, że maksimum wypada na końcu prognozy</translation>
    </message>
    <message>
      <source>Chance that nobody is infected at {time}</source>
      <translation>Szansa, że nikt nie jest zakażony w chwili {time}</translation>
    </message>
    <message>
      <source>Chance that the outbreak has ended: nobody is infected at {time}</source>
      <translation>Szansa, że ognisko wygasło: nikt nie jest zakażony w chwili {time}</translation>
    </message>
    <message>
      <source>Chance that the peak is still to come</source>
      <translation>Szansa, że szczyt dopiero nadejdzie</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Zmiana</translation>
    </message>
    <message>
      <source>Change (%)</source>
      <translation>Zmiana (%)</translation>
    </message>
    <message>
      <source>Change a constant</source>
      <translation>Zmień stałą</translation>
    </message>
    <message>
      <source>Change a constant under {name}</source>
      <translation>Zmień stałą w strategii {name}</translation>
    </message>
    <message>
      <source>Change in {name} per cycle</source>
      <translation>Zmiana {name} na cykl</translation>
    </message>
    <message>
      <source>Change something in {name}</source>
      <translation>Zmień coś w: {name}</translation>
    </message>
    <message>
      <source>Change this if accented letters look wrong.</source>
      <translation>Zmień, jeśli litery ze znakami diakrytycznymi wyglądają źle.</translation>
    </message>
    <message>
      <source>Change “{own}” instead</source>
      <translation>Zmień zamiast tego „{own}”</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Zmiany</translation>
    </message>
    <message>
      <source>Changes act from</source>
      <translation>Zmiany działają od</translation>
    </message>
    <message>
      <source>Changing the table…</source>
      <translation>Zmienianie tabeli…</translation>
    </message>
    <message>
      <source>Check that row. If it is right, try an error with heavier tails.</source>
      <translation>Sprawdź ten wiersz. Jeśli jest poprawny, spróbuj błędu o cięższych ogonach.</translation>
    </message>
    <message>
      <source>Checking for gaps</source>
      <translation>Szukanie luk</translation>
    </message>
    <message>
      <source>Checking the result</source>
      <translation>Sprawdzanie wyniku</translation>
    </message>
    <message>
      <source>Choice</source>
      <translation>Wybór</translation>
    </message>
    <message>
      <source>Choices for {name}</source>
      <translation>Do wyboru: {name}</translation>
    </message>
    <message>
      <source>Choose a prior for “{name}” first. It says which values the parameter may take.</source>
      <translation>Najpierw wybierz rozkład a priori dla „{name}”. Określa on, jakie wartości może przyjmować parametr.</translation>
    </message>
    <message>
      <source>Choose a script or program</source>
      <translation>Wybór skryptu lub programu</translation>
    </message>
    <message>
      <source>Choose a script or program…</source>
      <translation>Wybierz skrypt lub program…</translation>
    </message>
    <message>
      <source>Choose a target whose data are times to an event.</source>
      <translation>Wybierz cel, którego danymi są czasy do zdarzenia.</translation>
    </message>
    <message>
      <source>Choose an input.</source>
      <translation>Wybierz daną wejściową.</translation>
    </message>
    <message>
      <source>Choose at least one parameter for this group.</source>
      <translation>Wybierz co najmniej jeden parametr do tej grupy.</translation>
    </message>
    <message>
      <source>Choose one, or type any expression and press Enter.</source>
      <translation>Wybierz z listy albo wpisz dowolne wyrażenie i naciśnij Enter.</translation>
    </message>
    <message>
      <source>Choose the arrow along which people are infected.</source>
      <translation>Wybierz strzałkę, wzdłuż której ludzie się zakażają.</translation>
    </message>
    <message>
      <source>Choose the arrow whose moves are the cases.</source>
      <translation>Wybierz strzałkę, której przejścia są zachorowaniami.</translation>
    </message>
    <message>
      <source>Choose the arrows that the treatment acts on.</source>
      <translation>Wybierz strzałki, na które działa leczenie.</translation>
    </message>
    <message>
      <source>Choose the column of ages.</source>
      <translation>Wybierz kolumnę wieku.</translation>
    </message>
    <message>
      <source>Choose the column of counts.</source>
      <translation>Wybierz kolumnę liczebności.</translation>
    </message>
    <message>
      <source>Choose the column of test results.</source>
      <translation>Wybierz kolumnę wyników testu.</translation>
    </message>
    <message>
      <source>Choose the column of times.</source>
      <translation>Wybierz kolumnę czasów.</translation>
    </message>
    <message>
      <source>Choose the column that names the categories.</source>
      <translation>Wybierz kolumnę z nazwami kategorii.</translation>
    </message>
    <message>
      <source>Choose the column that says how many each count is out of.</source>
      <translation>Wybierz kolumnę z mianownikiem każdej liczebności.</translation>
    </message>
    <message>
      <source>Choose the column that the curve depends on.</source>
      <translation>Wybierz kolumnę, od której zależy krzywa.</translation>
    </message>
    <message>
      <source>Choose the column to be explained.</source>
      <translation>Wybierz kolumnę objaśnianą.</translation>
    </message>
    <message>
      <source>Choose the life table’s column of ages.</source>
      <translation>Wybierz kolumnę wieku w tablicy trwania życia.</translation>
    </message>
    <message>
      <source>Choose the life table’s column of deaths.</source>
      <translation>Wybierz kolumnę zgonów w tablicy trwania życia.</translation>
    </message>
    <message>
      <source>Choose two inputs.</source>
      <translation>Wybierz dwie dane wejściowe.</translation>
    </message>
    <message>
      <source>Choose what happens earlier or later.</source>
      <translation>Wybierz, co dzieje się wcześniej lub później.</translation>
    </message>
    <message>
      <source>Choose where to put the folder “{name}”</source>
      <translation>Wybierz miejsce na folder „{name}”</translation>
    </message>
    <message>
      <source>Chooses a method, says why, and goes on until the result can be trusted.</source>
      <translation>Wybiera metodę, uzasadnia wybór i liczy, aż wynikowi można zaufać.</translation>
    </message>
    <message>
      <source>Choosing the number of particles</source>
      <translation>Dobór liczby cząstek</translation>
    </message>
    <message>
      <source>Click a branch to edit it. Double-click to add branches to it.</source>
      <translation>Kliknij gałąź, aby ją edytować. Kliknij dwukrotnie, aby dodać do niej gałęzie.</translation>
    </message>
    <message>
      <source>Click the plot to place each chain’s start.</source>
      <translation>Kliknij wykres, aby ustawić start każdego łańcucha.</translation>
    </message>
    <message>
      <source>Click the plot to race from there.</source>
      <translation>Kliknij wykres, aby stamtąd zacząć wyścig.</translation>
    </message>
    <message>
      <source>Climbing to the peak</source>
      <translation>Wspinaczka na szczyt</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Zamknij</translation>
    </message>
    <message>
      <source>Close the lesson</source>
      <translation>Zamknij lekcję</translation>
    </message>
    <message>
      <source>Close the recorder</source>
      <translation>Zamknij nagrywanie</translation>
    </message>
    <message>
      <source>Close this message</source>
      <translation>Zamknij ten komunikat</translation>
    </message>
    <message>
      <source>Cluster</source>
      <translation>Klaster</translation>
    </message>
    <message>
      <source>Codes that the file declares to be missing are read as missing.</source>
      <translation>Kody zadeklarowane w pliku jako braki danych są czytane jako braki.</translation>
    </message>
    <message>
      <source>Cohort trace</source>
      <translation>Przebieg kohorty</translation>
    </message>
    <message>
      <source>Colours of the &amp;system</source>
      <translation>Kolory &amp;systemu</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Kolumna</translation>
    </message>
    <message>
      <source>Column names</source>
      <translation>Nazwy kolumn</translation>
    </message>
    <message>
      <source>Column of times</source>
      <translation>Kolumna czasu</translation>
    </message>
    <message>
      <source>Column that {name} also needs</source>
      <translation>Kolumna, której też wymaga {name}</translation>
    </message>
    <message>
      <source>Columns are parted by {separator}.</source>
      <translation>Kolumny rozdzielają {separator}.</translation>
    </message>
    <message>
      <source>Command</source>
      <translation>Polecenie</translation>
    </message>
    <message>
      <source>Comparator</source>
      <translation>Komparator</translation>
    </message>
    <message>
      <source>Compare &amp;side by side</source>
      <translation>&amp;Porównaj obok siebie</translation>
    </message>
    <message>
      <source>Compare runs</source>
      <translation>Porównanie</translation>
    </message>
    <message>
      <source>Compare strategies</source>
      <translation>Porównaj strategie</translation>
    </message>
    <message>
      <source>Compare the survival families, or try a cured fraction or a shape for each group.</source>
      <translation>Porównaj rodziny rozkładów przeżycia albo spróbuj frakcji wyleczonych lub osobnego kształtu dla każdej grupy.</translation>
    </message>
    <message>
      <source>Compared with</source>
      <translation>Porównaj z</translation>
    </message>
    <message>
      <source>Compartments</source>
      <translation>Kompartmenty</translation>
    </message>
    <message>
      <source>Compartments in continuous time (ODE)</source>
      <translation>Kompartmenty w czasie ciągłym (ODE)</translation>
    </message>
    <message>
      <source>Compartments in steps of time</source>
      <translation>Kompartmenty w krokach czasu</translation>
    </message>
    <message>
      <source>Consistent</source>
      <translation>Zgodny</translation>
    </message>
    <message>
      <source>Constant in time</source>
      <translation>Stały w czasie</translation>
    </message>
    <message>
      <source>Constants</source>
      <translation>Stałe</translation>
    </message>
    <message>
      <source>Constants and equations that it needs beside the parameters.</source>
      <translation>Stałe i równania potrzebne mu oprócz parametrów.</translation>
    </message>
    <message>
      <source>Constraint</source>
      <translation>Ograniczenie</translation>
    </message>
    <message>
      <source>Constraint {number}</source>
      <translation>Ograniczenie {number}</translation>
    </message>
    <message>
      <source>Constraints</source>
      <translation>Ograniczenia</translation>
    </message>
    <message>
      <source>Contacts are</source>
      <translation>Kontaktów jest</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Spis treści</translation>
    </message>
    <message>
      <source>Continue with IMIS</source>
      <translation>Kontynuuj metodą IMIS</translation>
    </message>
    <message>
      <source>Control began</source>
      <translation>Początek zwalczania</translation>
    </message>
    <message>
      <source>Control measures</source>
      <translation>Środki zwalczania</translation>
    </message>
    <message>
      <source>Control must begin within the data, after {first} and before {last}.</source>
      <translation>Zwalczanie musi się zacząć w obrębie danych: po {first} i przed {last}.</translation>
    </message>
    <message>
      <source>Converged after {iterations} iterations, as closely as the arithmetic allows.</source>
      <translation>Zbieżność w iteracji {iterations}, tak dokładna, jak pozwala arytmetyka.</translation>
    </message>
    <message>
      <source>Converged after {iterations} iterations, on a kink or an edge from which no direction goes uphill.</source>
      <translation>Zbieżność w iteracji {iterations}, na załamaniu lub krawędzi, skąd żaden kierunek nie prowadzi w górę.</translation>
    </message>
    <message>
      <source>Converged after {iterations} iterations: the bracket around the score's root has closed.</source>
      <translation>Zbieżność w iteracji {iterations}: przedział wokół zera funkcji wynikowej się zamknął.</translation>
    </message>
    <message>
      <source>Converged after {iterations} iterations: the gradient is zero to within the tolerance.</source>
      <translation>Zbieżność w iteracji {iterations}: gradient jest zerowy w granicach tolerancji.</translation>
    </message>
    <message>
      <source>Converged after {iterations} iterations: the simplex has shrunk to a point, and a fresh one agreed.</source>
      <translation>Zbieżność w iteracji {iterations}: sympleks skurczył się do punktu, a nowy to potwierdził.</translation>
    </message>
    <message>
      <source>Convergence</source>
      <translation>Zbieżność</translation>
    </message>
    <message>
      <source>Convert them</source>
      <translation>Przelicz je</translation>
    </message>
    <message>
      <source>Copy as &amp;command</source>
      <translation>&amp;Kopiuj jako polecenie</translation>
    </message>
    <message>
      <source>Copy details</source>
      <translation>Kopiuj szczegóły</translation>
    </message>
    <message>
      <source>Copy the &amp;whole table</source>
      <translation>Kopiuj &amp;całą tabelę</translation>
    </message>
    <message>
      <source>Copy {count} rows of numbers, without headings: the whole square, or the triangle up to the diagonal.</source>
      <translation>Skopiuj wiersze liczb ({count}) bez nagłówków: cały kwadrat albo trójkąt do przekątnej.</translation>
    </message>
    <message>
      <source>Correlated: a multivariate normal, by its means and its covariance</source>
      <translation>Skorelowane: wielowymiarowy rozkład normalny, ze średnich i kowariancji</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>Korelacje</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Koszt</translation>
    </message>
    <message>
      <source>Cost for each person</source>
      <translation>Koszt na osobę</translation>
    </message>
    <message>
      <source>Cost with it</source>
      <translation>Koszt z nią</translation>
    </message>
    <message>
      <source>Cost without it</source>
      <translation>Koszt bez niej</translation>
    </message>
    <message>
      <source>Cost-effectiveness plane</source>
      <translation>Płaszczyzna opłacalności</translation>
    </message>
    <message>
      <source>Costs and effects</source>
      <translation>Koszty i efekty</translation>
    </message>
    <message>
      <source>Costs and effects were counted from time {begin} to time {end}.</source>
      <translation>Koszty i efekty liczono od chwili {begin} do chwili {end}.</translation>
    </message>
    <message>
      <source>Costs and effects were evaluated at one chosen set of parameter values.</source>
      <translation>Koszty i efekty obliczono dla jednego wybranego zestawu wartości parametrów.</translation>
    </message>
    <message>
      <source>Costs and utilities</source>
      <translation>Koszty i użyteczności</translation>
    </message>
    <message>
      <source>Costs are those of the base case for each person, not discounted, and end at its horizon. People begin at the start of a year, and keep to their strategy.</source>
      <translation>Koszty na osobę pochodzą z analizy podstawowej, nie są dyskontowane i kończą się z jej horyzontem. Osoby zaczynają na początku roku i pozostają przy swojej strategii.</translation>
    </message>
    <message>
      <source>Costs by category</source>
      <translation>Koszty według kategorii</translation>
    </message>
    <message>
      <source>Costs were discounted at {costs} and effects at {effects} a year.</source>
      <translation>Koszty dyskontowano stopą {costs}, a efekty stopą {effects} rocznie.</translation>
    </message>
    <message>
      <source>Costs, effects and incremental cost-effectiveness ratios</source>
      <translation>Koszty, efekty i inkrementalne współczynniki efektywności kosztów</translation>
    </message>
    <message>
      <source>Costs, utilities and discounting take their time from the count.</source>
      <translation>Koszty, użyteczności i dyskontowanie biorą swój czas z chwili liczenia.</translation>
    </message>
    <message>
      <source>Could data like these recover the parameters? Choose true values to get a copy of the project with simulated observations. Fit that copy: the truth is marked on its plots.</source>
      <translation>Czy z takich danych da się odzyskać parametry? Wybierz prawdziwe wartości, aby dostać kopię projektu z symulowanymi obserwacjami. Dopasuj tę kopię: prawda będzie zaznaczona na jej wykresach.</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Liczebność</translation>
    </message>
    <message>
      <source>Count a flow or a quantity</source>
      <translation>Zlicz przepływ lub wielkość</translation>
    </message>
    <message>
      <source>Count a part with no row as 0</source>
      <translation>Licz część bez wiersza jako 0</translation>
    </message>
    <message>
      <source>Count of each row</source>
      <translation>Liczność wiersza</translation>
    </message>
    <message>
      <source>Count people</source>
      <translation>Licz osoby</translation>
    </message>
    <message>
      <source>Count the blanks as 0</source>
      <translation>Licz puste pola jako 0</translation>
    </message>
    <message>
      <source>Count time in {unit}</source>
      <translation>Licz czas {unit}</translation>
    </message>
    <message>
      <source>Count until</source>
      <translation>Licz do</translation>
    </message>
    <message>
      <source>Count “{state}” as infected</source>
      <translation>Uznaj „{state}” za stan zakażenia</translation>
    </message>
    <message>
      <source>Counting</source>
      <translation>Liczenie</translation>
    </message>
    <message>
      <source>Counting runs from {begin} to {end}.</source>
      <translation>Okres zliczania: {begin} – {end}.</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Liczebności</translation>
    </message>
    <message>
      <source>Counts in categories</source>
      <translation>Liczebności w kategoriach</translation>
    </message>
    <message>
      <source>Counts in categories (multinomial)</source>
      <translation>Liczebności w kategoriach (wielomianowy)</translation>
    </message>
    <message>
      <source>Course in time</source>
      <translation>Przebieg w czasie</translation>
    </message>
    <message>
      <source>Covariance of {first} and {second}</source>
      <translation>Kowariancja {first} i {second}</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>Pokrycie</translation>
    </message>
    <message>
      <source>Coverage (%)</source>
      <translation>Wyszczepienie (%)</translation>
    </message>
    <message>
      <source>Create the model</source>
      <translation>Utwórz model</translation>
    </message>
    <message>
      <source>Credible intervals</source>
      <translation>Przedziały wiarygodności</translation>
    </message>
    <message>
      <source>Criteria</source>
      <translation>Kryteria</translation>
    </message>
    <message>
      <source>Cured fraction</source>
      <translation>Frakcja wyleczonych</translation>
    </message>
    <message>
      <source>Currency</source>
      <translation>Waluta</translation>
    </message>
    <message>
      <source>Current practice</source>
      <translation>Obecna praktyka</translation>
    </message>
    <message>
      <source>Curvature intervals</source>
      <translation>Przedziały z krzywizny</translation>
    </message>
    <message>
      <source>Curve or formula</source>
      <translation>Krzywa lub wzór</translation>
    </message>
    <message>
      <source>Curve {number}</source>
      <translation>Krzywa {number}</translation>
    </message>
    <message>
      <source>Curves</source>
      <translation>Krzywe</translation>
    </message>
    <message>
      <source>Cut the data at</source>
      <translation>Odetnij dane w chwilach</translation>
    </message>
    <message>
      <source>Cycle</source>
      <translation>Cykl</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>cyrylica</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Dane</translation>
    </message>
    <message>
      <source>Data files</source>
      <translation>Pliki danych</translation>
    </message>
    <message>
      <source>Data that the priors expect</source>
      <translation>Dane oczekiwane a priori</translation>
    </message>
    <message>
      <source>Data up to</source>
      <translation>Dane do</translation>
    </message>
    <message>
      <source>Date of time 0</source>
      <translation>Data chwili 0</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>Daty</translation>
    </message>
    <message>
      <source>Dates across</source>
      <translation>Daty w nagłówku</translation>
    </message>
    <message>
      <source>Dead</source>
      <translation>Zgon</translation>
    </message>
    <message>
      <source>Deaths</source>
      <translation>Zgony</translation>
    </message>
    <message>
      <source>Deaths are counted</source>
      <translation>Zgony podano</translation>
    </message>
    <message>
      <source>Decide</source>
      <translation>Decyzja</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>Znak dziesiętny</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>Decyzja</translation>
    </message>
    <message>
      <source>Decision report</source>
      <translation>Raport z analizy decyzyjnej</translation>
    </message>
    <message>
      <source>Decision tree…</source>
      <translation>Drzewo decyzyjne…</translation>
    </message>
    <message>
      <source>Delay to a report</source>
      <translation>Opóźnienie zgłoszenia</translation>
    </message>
    <message>
      <source>Delete a run</source>
      <translation>Usuwanie przebiegu</translation>
    </message>
    <message>
      <source>Delete the &amp;rows</source>
      <translation>Usuń w&amp;iersze</translation>
    </message>
    <message>
      <source>Delete the co&amp;lumns</source>
      <translation>Usuń ko&amp;lumny</translation>
    </message>
    <message>
      <source>Delete the interrupted run and its files?</source>
      <translation>Usunąć przerwany przebieg i jego pliki?</translation>
    </message>
    <message>
      <source>Delete the run “{name}” and its files?</source>
      <translation>Usunąć przebieg „{name}” i jego pliki?</translation>
    </message>
    <message>
      <source>Depends on</source>
      <translation>Zależy od</translation>
    </message>
    <message>
      <source>Derivatives</source>
      <translation>Pochodne</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>Opis</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>Deterministic sensitivity analyses</source>
      <translation>Deterministyczne analizy wrażliwości</translation>
    </message>
    <message>
      <source>Diagnostics</source>
      <translation>Diagnostyka</translation>
    </message>
    <message>
      <source>Diagram</source>
      <translation>Diagram</translation>
    </message>
    <message>
      <source>Did you mean “{name}”?</source>
      <translation>Czy chodziło o „{name}”?</translation>
    </message>
    <message>
      <source>Difference equations</source>
      <translation>Równania różnicowe</translation>
    </message>
    <message>
      <source>Difference from {comparator}</source>
      <translation>Różnica względem: {comparator}</translation>
    </message>
    <message>
      <source>Differences from the comparator were taken within each set. We report their means and central 95% intervals, for the model’s own counts, with no error of observation.</source>
      <translation>Różnice względem komparatora liczono w obrębie każdego zestawu. Podajemy ich średnie i centralne przedziały 95% dla liczebności z modelu, bez błędu obserwacji.</translation>
    </message>
    <message>
      <source>Differences from “{comparator}”</source>
      <translation>Różnice względem „{comparator}”</translation>
    </message>
    <message>
      <source>Differential equations</source>
      <translation>Równania różniczkowe</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Odrzuć</translation>
    </message>
    <message>
      <source>Discard the unsaved work on “{name}”?</source>
      <translation>Odrzucić niezapisaną pracę nad „{name}”?</translation>
    </message>
    <message>
      <source>Discount rate</source>
      <translation>Stopa dyskontowa</translation>
    </message>
    <message>
      <source>Discount rate of effects</source>
      <translation>Stopa dyskontowa efektów</translation>
    </message>
    <message>
      <source>Discount rates, costs and utilities are for each year, so nothing is assumed.</source>
      <translation>Stopy dyskontowe, koszty i użyteczności są roczne, więc niczego się nie zakłada.</translation>
    </message>
    <message>
      <source>Discounted</source>
      <translation>Zdyskontowane</translation>
    </message>
    <message>
      <source>Discounted costs by category</source>
      <translation>Zdyskontowane koszty według kategorii</translation>
    </message>
    <message>
      <source>Discounted totals by state</source>
      <translation>Zdyskontowane sumy według stanu</translation>
    </message>
    <message>
      <source>Disease progression</source>
      <translation>Postęp choroby</translation>
    </message>
    <message>
      <source>Dispersion (size)</source>
      <translation>Dyspersja (size)</translation>
    </message>
    <message>
      <source>Distribution</source>
      <translation>Rozkład</translation>
    </message>
    <message>
      <source>Distribution of {name}</source>
      <translation>Rozkład {name}</translation>
    </message>
    <message>
      <source>Diverged after {iterations} iterations: the likelihood rises without limit.</source>
      <translation>Rozbieżność w iteracji {iterations}: wiarygodność rośnie bez granic.</translation>
    </message>
    <message>
      <source>Diverged: step {iterations} went where the model has no likelihood, and the safeguard is off.</source>
      <translation>Rozbieżność: krok {iterations} trafił tam, gdzie model nie ma wiarygodności, a zabezpieczenie jest wyłączone.</translation>
    </message>
    <message>
      <source>Do not count “{state}” as infected</source>
      <translation>Nie uznawaj „{state}” za stan zakażenia</translation>
    </message>
    <message>
      <source>Don't Save</source>
      <translation>Nie zapisuj</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>Dawka</translation>
    </message>
    <message>
      <source>Double-click a column's name to change it.</source>
      <translation>Kliknij dwukrotnie nazwę kolumny, aby ją zmienić.</translation>
    </message>
    <message>
      <source>Double-click here to add a state.</source>
      <translation>Kliknij tu dwukrotnie, aby dodać stan.</translation>
    </message>
    <message>
      <source>Double-click to add a state. Drag from its dot to draw an arrow.</source>
      <translation>Kliknij dwukrotnie, aby dodać stan. Przeciągnij od jego kropki, aby narysować strzałkę.</translation>
    </message>
    <message>
      <source>Doubtful</source>
      <translation>Wątpliwy</translation>
    </message>
    <message>
      <source>Draw Newton, Fisher scoring and BFGS together.</source>
      <translation>Rysuj razem metodę Newtona, scoring Fishera i BFGS.</translation>
    </message>
    <message>
      <source>Draw a Markov model</source>
      <translation>Narysuj model Markowa</translation>
    </message>
    <message>
      <source>Draw a decision tree</source>
      <translation>Narysuj drzewo decyzyjne</translation>
    </message>
    <message>
      <source>Draw compartments</source>
      <translation>Narysuj kompartmenty</translation>
    </message>
    <message>
      <source>Drawing from the prior</source>
      <translation>Losowanie z rozkładu a priori</translation>
    </message>
    <message>
      <source>Draws</source>
      <translation>Losowania</translation>
    </message>
    <message>
      <source>Draws by rank</source>
      <translation>Losowania według rang</translation>
    </message>
    <message>
      <source>Draws from the prior and weights each draw by its likelihood. Simple, but wasteful with precise data.</source>
      <translation>Losuje z rozkładu a priori i waży każde losowanie jego wiarygodnością. Proste, lecz rozrzutne przy dokładnych danych.</translation>
    </message>
    <message>
      <source>Draws in each round</source>
      <translation>Losowania w rundzie</translation>
    </message>
    <message>
      <source>Draws of {names} ran to the limit of what numbers can hold, which is a sign of an improper posterior. Give priors that keep them away from there.</source>
      <translation>Losowania {names} doszły do granic zakresu liczb, co wskazuje na niewłaściwy rozkład a posteriori. Podaj rozkłady a priori, które do tego nie dopuszczą.</translation>
    </message>
    <message>
      <source>Draws…</source>
      <translation>Losowania…</translation>
    </message>
    <message>
      <source>Drop a spreadsheet or a CSV file here, or copy some cells and paste them.

A model can also be built with no table.</source>
      <translation>Upuść tu arkusz lub plik CSV albo skopiuj komórki i je wklej.

Model można też zbudować bez tabeli.</translation>
    </message>
    <message>
      <source>ESS</source>
      <translation>ESS</translation>
    </message>
    <message>
      <source>ESS by round: {value}</source>
      <translation>ESS w rundach: {value}</translation>
    </message>
    <message>
      <source>ESS to first negative</source>
      <translation>ESS do 1. ujemnej</translation>
    </message>
    <message>
      <source>ESS {value}</source>
      <translation>ESS {value}</translation>
    </message>
    <message>
      <source>EVPI</source>
      <translation>EVPI</translation>
    </message>
    <message>
      <source>EVPI at the threshold</source>
      <translation>EVPI przy progu</translation>
    </message>
    <message>
      <source>EVPPI</source>
      <translation>EVPPI</translation>
    </message>
    <message>
      <source>EVSI</source>
      <translation>EVSI</translation>
    </message>
    <message>
      <source>Each ICER is the added cost for each added unit of effect, against the next cheaper strategy that is not dominated. Added net benefit is the worth of the added effect, at the threshold, less the added cost, against the comparator.</source>
      <translation>Każdy ICER to dodatkowy koszt dodatkowej jednostki efektu względem najbliższej tańszej strategii niezdominowanej. Dodatkowa korzyść netto to wartość dodatkowego efektu przy danym progu minus dodatkowy koszt, względem komparatora.</translation>
    </message>
    <message>
      <source>Each age is</source>
      <translation>Każdy wiek jest</translation>
    </message>
    <message>
      <source>Each curve is the best fit with that parameter held fixed. These intervals assume no symmetry.</source>
      <translation>Każda krzywa to najlepsze dopasowanie przy ustalonej wartości parametru. Te przedziały nie zakładają symetrii.</translation>
    </message>
    <message>
      <source>Each day of the week has its own factor, and the seven average 1.</source>
      <translation>Każdy dzień tygodnia ma własny mnożnik, a średnia z siedmiu wynosi 1.</translation>
    </message>
    <message>
      <source>Each draw is a course that the data could have come from, and goes on from where it ends.</source>
      <translation>Każde losowanie to przebieg, z którego mogły pochodzić dane, kontynuowany od miejsca, w którym się kończy.</translation>
    </message>
    <message>
      <source>Each draw is simulated afresh from the start, and does not follow the course of the data.</source>
      <translation>Każde losowanie jest symulowane od początku i nie podąża za przebiegiem danych.</translation>
    </message>
    <message>
      <source>Each family describes the hazard beyond the target’s background. The curves include both.</source>
      <translation>Każda rodzina opisuje hazard ponad hazard tła celu. Krzywe obejmują oba.</translation>
    </message>
    <message>
      <source>Each family has a cured fraction of its own, since the target estimates one.</source>
      <translation>Każda rodzina ma własną frakcję wyleczonych, ponieważ cel ją szacuje.</translation>
    </message>
    <message>
      <source>Each family has the target’s cured fraction.</source>
      <translation>Każda rodzina ma frakcję wyleczonych taką jak cel.</translation>
    </message>
    <message>
      <source>Each family is fitted to all rows, with the target’s covariates. A curve is its group’s mean.</source>
      <translation>Każdą rodzinę dopasowano do wszystkich wierszy, ze zmiennymi objaśniającymi celu. Krzywa to średnia jej grupy.</translation>
    </message>
    <message>
      <source>Each gives new values to constants. The first is the comparator.</source>
      <translation>Każda nadaje stałym nowe wartości. Pierwsza jest komparatorem.</translation>
    </message>
    <message>
      <source>Each gives other values to inputs or settings. A name stands for its value in the base case.</source>
      <translation>Każdy nadaje inne wartości danym lub ustawieniom. Nazwa oznacza jej wartość w analizie podstawowej.</translation>
    </message>
    <message>
      <source>Each group is fitted by itself.</source>
      <translation>Każda grupa jest dopasowywana osobno.</translation>
    </message>
    <message>
      <source>Each is the base case with the stated changes, against “{comparator}”.</source>
      <translation>Każdy to analiza podstawowa z podanymi zmianami, względem „{comparator}”.</translation>
    </message>
    <message>
      <source>Each model run is a run of the simulator, so IMIS was used, with small rounds.</source>
      <translation>Każde obliczenie modelu uruchamia symulator, więc użyto IMIS z małymi rundami.</translation>
    </message>
    <message>
      <source>Each of {draws} simulated futures has its own parameters and its own noise. The forecast assumes that the model goes on holding.</source>
      <translation>Każda z symulowanych przyszłości ({draws}) ma własne parametry i własny szum. Prognoza zakłada, że model nadal obowiązuje.</translation>
    </message>
    <message>
      <source>Each parameter, at the threshold</source>
      <translation>Każdy parametr, przy progu</translation>
    </message>
    <message>
      <source>Each particle would have to remember {count:,} earlier readings; the limit is {limit:,}. Use a longer step, or write the delay as states.</source>
      <translation>Liczba wcześniejszych odczytów, które musiałaby pamiętać każda cząstka, to {count:,}; limit wynosi {limit:,}. Użyj dłuższego kroku albo zapisz opóźnienie jako stany.</translation>
    </message>
    <message>
      <source>Each row counts</source>
      <translation>Każdy wiersz obejmuje</translation>
    </message>
    <message>
      <source>Each row counts all since the row before</source>
      <translation>Każdy wiersz obejmuje wszystko od poprzedniego wiersza</translation>
    </message>
    <message>
      <source>Each row counts all since the row before, so rows with counts in “{column}” cannot be left out from between others. Add their counts to the next row, or leave out a range of times.</source>
      <translation>Każdy wiersz liczy wszystko od poprzedniego, więc nie można pominąć środkowych wierszy, które mają liczby w „{column}”. Dodaj te liczby do następnego wiersza albo pomiń zakres czasu.</translation>
    </message>
    <message>
      <source>Each row counts its own period</source>
      <translation>Każdy wiersz obejmuje własny okres</translation>
    </message>
    <message>
      <source>Each row…</source>
      <translation>Każdy wiersz…</translation>
    </message>
    <message>
      <source>Each simulation has its own parameters and noise. A sound fit holds about 95% of the rows, but so does a poor one with a wide error.</source>
      <translation>Każda symulacja ma własne parametry i szum. Dobre dopasowanie obejmuje około 95% wierszy, ale słabe z szerokim błędem także.</translation>
    </message>
    <message>
      <source>Each small dot is one draw. Below the dashed line, a strategy is better value than the comparator.</source>
      <translation>Każda mała kropka to jedno losowanie. Poniżej linii przerywanej strategia jest bardziej opłacalna niż komparator.</translation>
    </message>
    <message>
      <source>Each starts from a different place.</source>
      <translation>Każdy startuje z innego miejsca.</translation>
    </message>
    <message>
      <source>Each strategy</source>
      <translation>Każda strategia</translation>
    </message>
    <message>
      <source>Each strategy’s decision tree was rolled back to its expected amounts, which were not discounted.</source>
      <translation>Drzewo decyzyjne każdej strategii zwinięto do wartości oczekiwanych, których nie dyskontowano.</translation>
    </message>
    <message>
      <source>Each stratum too</source>
      <translation>Także każda warstwa</translation>
    </message>
    <message>
      <source>Each term of the costs stands alone, until you give it a category such as “Drugs”.</source>
      <translation>Każdy składnik kosztów jest osobno, dopóki nie nadasz mu kategorii, np. „Leki”.</translation>
    </message>
    <message>
      <source>Each time is</source>
      <translation>Każdy czas to</translation>
    </message>
    <message>
      <source>Each time is the end of its period</source>
      <translation>Każdy czas to koniec swojego okresu</translation>
    </message>
    <message>
      <source>Each time is the start of its period</source>
      <translation>Każdy czas to początek swojego okresu</translation>
    </message>
    <message>
      <source>Each worker that was given this set died.</source>
      <translation>Każdy proces roboczy, który dostał ten zestaw, uległ awarii.</translation>
    </message>
    <message>
      <source>Earlier by {amount} {unit}</source>
      <translation>Wcześniej o {amount} {unit}</translation>
    </message>
    <message>
      <source>Earlier forecasts, with 95% bands</source>
      <translation>Wcześniejsze prognozy z pasmami 95%</translation>
    </message>
    <message>
      <source>Edit the lesson</source>
      <translation>Edytuj lekcję</translation>
    </message>
    <message>
      <source>Edit the model</source>
      <translation>Edytuj model</translation>
    </message>
    <message>
      <source>Edit the priors</source>
      <translation>Edytuj rozkłady a priori</translation>
    </message>
    <message>
      <source>Edit the priors and bounds</source>
      <translation>Edytuj rozkłady a priori i granice</translation>
    </message>
    <message>
      <source>Edit the tree’s costs and effects</source>
      <translation>Edytuj koszty i efekty drzewa</translation>
    </message>
    <message>
      <source>Edits cannot be kept for recovery after a crash: {reason}. Save the project often.</source>
      <translation>Nie można przechować zmian na wypadek awarii: {reason}. Często zapisuj projekt.</translation>
    </message>
    <message>
      <source>Effect</source>
      <translation>Efekt</translation>
    </message>
    <message>
      <source>Effective draws</source>
      <translation>Efektywne losowania</translation>
    </message>
    <message>
      <source>Efficacy (%)</source>
      <translation>Skuteczność (%)</translation>
    </message>
    <message>
      <source>Empty or marked as missing.</source>
      <translation>Puste lub oznaczone jako brak danych.</translation>
    </message>
    <message>
      <source>Empty “Time units a year”</source>
      <translation>Wyczyść pole „Jednostek czasu w roku”</translation>
    </message>
    <message>
      <source>End of {arrow}</source>
      <translation>Koniec {arrow}</translation>
    </message>
    <message>
      <source>End the run, and keep what it has.</source>
      <translation>Zakończ przebieg i zachowaj to, co ma.</translation>
    </message>
    <message>
      <source>End the walk where the data end</source>
      <translation>Zakończ błądzenie tam, gdzie kończą się dane</translation>
    </message>
    <message>
      <source>Ended after {iterations} iterations without finding a place where the score changes sign.</source>
      <translation>Koniec w iteracji {iterations}, bez znalezienia miejsca zmiany znaku funkcji wynikowej.</translation>
    </message>
    <message>
      <source>Ended after {iterations} iterations, at an optimum that was already known.</source>
      <translation>Koniec w iteracji {iterations}, w znanym już optimum.</translation>
    </message>
    <message>
      <source>Ended after {iterations} iterations: the score keeps its sign all the way to a bound.</source>
      <translation>Koniec w iteracji {iterations}: funkcja wynikowa nie zmienia znaku aż do granicy.</translation>
    </message>
    <message>
      <source>Endpoint {number}</source>
      <translation>Punkt końcowy {number}</translation>
    </message>
    <message>
      <source>Ends</source>
      <translation>Koniec</translation>
    </message>
    <message>
      <source>Equations</source>
      <translation>Równania</translation>
    </message>
    <message>
      <source>Estimate</source>
      <translation>Oszacowanie</translation>
    </message>
    <message>
      <source>Estimate it</source>
      <translation>Oszacuj</translation>
    </message>
    <message>
      <source>Estimate {name}</source>
      <translation>Oszacuj {name}</translation>
    </message>
    <message>
      <source>Estimates</source>
      <translation>Oszacowania</translation>
    </message>
    <message>
      <source>Estimates before and now</source>
      <translation>Oszacowania przedtem i teraz</translation>
    </message>
    <message>
      <source>Estimates with 95% intervals</source>
      <translation>Oszacowania z przedziałami 95%</translation>
    </message>
    <message>
      <source>Even at the solver's strictest, a still stricter solution changes the fit. The model may be chaotic, a state may fall below 1e-290 and grow again, or a delay may be too sharp for its periods.</source>
      <translation>Nawet przy największej dokładności jeszcze dokładniejsze rozwiązanie zmienia dopasowanie. Model może być chaotyczny, stan może spadać poniżej 1e-290 i znów rosnąć albo opóźnienie może być zbyt ostre jak na jego okresy.</translation>
    </message>
    <message>
      <source>Even with {particles:,} particles the log-likelihood has a noise of {noise:.1f}, so the chains may stick, or miss part of the posterior. {reason} The model may not fit that observation, or may need more error in it.</source>
      <translation>Nawet przy liczbie cząstek {particles:,} szum log-wiarygodności wynosi {noise:.1f}, więc łańcuchy mogą utykać lub pominąć część rozkładu a posteriori. {reason} Model może nie pasować do tej obserwacji albo potrzebować w niej większego błędu.</translation>
    </message>
    <message>
      <source>Events in all</source>
      <translation>Zdarzenia ogółem</translation>
    </message>
    <message>
      <source>Events were simulated exactly (Gillespie 1977), with tau-leaping only where counts were large (Gillespie 2001).</source>
      <translation>Zdarzenia symulowano dokładnie (Gillespie 1977), a metodą skoków tau tylko przy dużych liczebnościach (Gillespie 2001).</translation>
    </message>
    <message>
      <source>Events: {seen}. Censored: {censored}.</source>
      <translation>Zdarzenia: {seen}. Cenzurowane: {censored}.</translation>
    </message>
    <message>
      <source>Every</source>
      <translation>Co</translation>
    </message>
    <message>
      <source>Every arrow</source>
      <translation>Każda strzałka</translation>
    </message>
    <message>
      <source>Every estimate is still within the last run’s 95% interval.</source>
      <translation>Każde oszacowanie nadal mieści się w przedziale 95% z poprzedniego przebiegu.</translation>
    </message>
    <message>
      <source>Every new row fell within the 95% band that the last run predicted for it.</source>
      <translation>Każdy nowy wiersz zmieścił się w paśmie 95%, które przewidział dla niego poprzedni przebieg.</translation>
    </message>
    <message>
      <source>Every row has a weight of 0.</source>
      <translation>Każdy wiersz ma wagę 0.</translation>
    </message>
    <message>
      <source>Every row lacks a value in one of these columns: {columns}.</source>
      <translation>W każdym wierszu brakuje wartości w którejś z kolumn: {columns}.</translation>
    </message>
    <message>
      <source>Every strategy was run for the same {draws:,} sets of inputs, drawn from their distributions (seed {seed}).</source>
      <translation>Każdą strategię obliczono dla tych samych zestawów danych wejściowych ({draws:,}), wylosowanych z ich rozkładów (ziarno {seed}).</translation>
    </message>
    <message>
      <source>Every strategy was run for the same {draws:,} whole parameter sets from the posterior (seed {seed}); any parameter that no target informs was drawn from its prior.</source>
      <translation>Każdą strategię policzono dla tych samych całych zestawów parametrów z rozkładu a posteriori (zestawów: {draws:,}, ziarno {seed}); parametry, o których żaden cel nie niesie informacji, losowano z rozkładu a priori.</translation>
    </message>
    <message>
      <source>Everyone who takes the arrow is counted. So are the reported, if only some are.</source>
      <translation>Liczy się każdy, kto przechodzi tą strzałką. Jeśli zgłaszana jest tylko część, zgłoszeni są liczeni także osobno.</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>Przykłady</translation>
    </message>
    <message>
      <source>Expected value at that peak</source>
      <translation>Wartość oczekiwana w tym szczycie</translation>
    </message>
    <message>
      <source>Explained by</source>
      <translation>Zmienne objaśniające</translation>
    </message>
    <message>
      <source>Exponential growth or decay</source>
      <translation>Wzrost lub zanik wykładniczy</translation>
    </message>
    <message>
      <source>Exponential: hazard ratios</source>
      <translation>Wykładniczy: ilorazy hazardów</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Eksportuj</translation>
    </message>
    <message>
      <source>Export a workbook</source>
      <translation>Eksport skoroszytu</translation>
    </message>
    <message>
      <source>Export as CSV</source>
      <translation>Eksportuj jako CSV</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Eksportuj jako CSV…</translation>
    </message>
    <message>
      <source>Export posterior CSV…</source>
      <translation>Eksportuj CSV a posteriori…</translation>
    </message>
    <message>
      <source>Export the posterior</source>
      <translation>Eksport rozkładu a posteriori</translation>
    </message>
    <message>
      <source>Export the run into</source>
      <translation>Eksport przebiegu do</translation>
    </message>
    <message>
      <source>Export the tables into</source>
      <translation>Eksport tabel do</translation>
    </message>
    <message>
      <source>Export the whole run…</source>
      <translation>Eksportuj cały przebieg…</translation>
    </message>
    <message>
      <source>Exposure or offset</source>
      <translation>Ekspozycja lub offset</translation>
    </message>
    <message>
      <source>Expression</source>
      <translation>Wyrażenie</translation>
    </message>
    <message>
      <source>Extrapolate to</source>
      <translation>Ekstrapoluj do</translation>
    </message>
    <message>
      <source>Extrapolations</source>
      <translation>Ekstrapolacje</translation>
    </message>
    <message>
      <source>FAILED</source>
      <translation>BŁĄD</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Nieudany</translation>
    </message>
    <message>
      <source>Families</source>
      <translation>Rodziny</translation>
    </message>
    <message>
      <source>Family</source>
      <translation>Rodzina</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Cecha</translation>
    </message>
    <message>
      <source>Fell</source>
      <translation>Położenie</translation>
    </message>
    <message>
      <source>Fewer settings</source>
      <translation>Mniej ustawień</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Rysunek</translation>
    </message>
    <message>
      <source>Figures that need further runs of the simulator are left out.</source>
      <translation>Pominięto rysunki wymagające dalszych uruchomień symulatora.</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Plik</translation>
    </message>
    <message>
      <source>Files in the list below that have no effect on its outputs.</source>
      <translation>Pliki z listy poniżej, które nie wpływają na jego wyjścia.</translation>
    </message>
    <message>
      <source>Files that it reads, if the list below lacks any.</source>
      <translation>Pliki, które czyta, jeśli brak ich na liście poniżej.</translation>
    </message>
    <message>
      <source>Find the threshold value of</source>
      <translation>Znajdź wartość progową dla</translation>
    </message>
    <message>
      <source>Finding the ends of the intervals</source>
      <translation>Szukanie końców przedziałów</translation>
    </message>
    <message>
      <source>Finding the intervals</source>
      <translation>Wyznaczanie przedziałów</translation>
    </message>
    <message>
      <source>Finds the best fit by steps that use the exact Hessian.</source>
      <translation>Znajduje najlepsze dopasowanie krokami opartymi na dokładnym hesjanie.</translation>
    </message>
    <message>
      <source>Finds the best fit by steps that use the expected information; Gauss-Newton for least squares.</source>
      <translation>Znajduje najlepsze dopasowanie krokami opartymi na informacji oczekiwanej; dla najmniejszych kwadratów to metoda Gaussa-Newtona.</translation>
    </message>
    <message>
      <source>Finds the best fit from gradients alone, learning the curvature as it goes.</source>
      <translation>Znajduje najlepsze dopasowanie z samych gradientów, po drodze ucząc się krzywizny.</translation>
    </message>
    <message>
      <source>Finds the best fit without derivatives. Slower, but it copes with corners and cliffs.</source>
      <translation>Znajduje najlepsze dopasowanie bez pochodnych. Jest wolniejsza, ale radzi sobie z załamaniami i uskokami.</translation>
    </message>
    <message>
      <source>First knot of {name}</source>
      <translation>Pierwszy węzeł {name}</translation>
    </message>
    <message>
      <source>First matrix</source>
      <translation>Macierz początkowa</translation>
    </message>
    <message>
      <source>First value of {name}</source>
      <translation>Pierwsza wartość {name}</translation>
    </message>
    <message>
      <source>Fisher scoring</source>
      <translation>Scoring Fishera</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>Dopasowanie</translation>
    </message>
    <message>
      <source>Fit a model to data, and see whether to trust the answer.</source>
      <translation>Dopasuj model do danych i sprawdź, czy można ufać wynikowi.</translation>
    </message>
    <message>
      <source>Fit again without the selected targets</source>
      <translation>Dopasuj bez zaznaczonych celów</translation>
    </message>
    <message>
      <source>Fit by row</source>
      <translation>Dopasowanie według wierszy</translation>
    </message>
    <message>
      <source>Fit by target</source>
      <translation>Według celów</translation>
    </message>
    <message>
      <source>Fit each row as a separate observation</source>
      <translation>Dopasuj każdy wiersz jako osobną obserwację</translation>
    </message>
    <message>
      <source>Fit the model with this method.</source>
      <translation>Dopasuj model tą metodą.</translation>
    </message>
    <message>
      <source>Fits a normal to the posterior, and corrects it by weights. Quick with large data, and doubtful unless the posterior is near to normal.</source>
      <translation>Dopasowuje rozkład normalny do rozkładu a posteriori i koryguje go wagami. Szybki przy dużych danych, a wątpliwy, gdy rozkład a posteriori jest daleki od normalnego.</translation>
    </message>
    <message>
      <source>Fitted</source>
      <translation>Dopasowanie</translation>
    </message>
    <message>
      <source>Fitted as censored, since only a range is known.</source>
      <translation>Dopasowane jako cenzurowane, bo znany jest tylko zakres.</translation>
    </message>
    <message>
      <source>Fitting the data up to {cutoff} ({number} of {count})</source>
      <translation>Dopasowanie do danych do {cutoff} ({number} z {count})</translation>
    </message>
    <message>
      <source>Five compartments calibrated to notifications and two prevalence surveys. The posterior is so narrow that plain importance sampling fails, and IMIS closes in on it round by round. The decision asks what screening would cost a province of a million people, and how many cases it would avert. The rates and costs are illustrative and describe no real place. The data are simulated, from the values marked as the truth.</source>
      <translation>Pięć kompartmentów skalibrowanych do zgłoszeń i dwóch badań chorobowości. Rozkład a posteriori jest tak wąski, że zwykłe próbkowanie ważone zawodzi, a IMIS zbliża się do niego runda po rundzie. Decyzja dotyczy tego, ile kosztowałyby badania przesiewowe w milionowej prowincji i ilu zachorowaniom by zapobiegły. Współczynniki i koszty są poglądowe i nie opisują prawdziwego miejsca. Dane są symulowane z wartości oznaczonych jako prawdziwe.</translation>
    </message>
    <message>
      <source>Fix {name} at</source>
      <translation>Ustal {name} na</translation>
    </message>
    <message>
      <source>Fixed cost</source>
      <translation>Koszt stały</translation>
    </message>
    <message>
      <source>Flows</source>
      <translation>Przepływy</translation>
    </message>
    <message>
      <source>Flows are rates, so a treatment effect on them is a hazard ratio.</source>
      <translation>Przepływy są intensywnościami, więc efekt leczenia na nie to iloraz hazardów.</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Folder</translation>
    </message>
    <message>
      <source>Follow the cloud</source>
      <translation>Podążaj za chmurą</translation>
    </message>
    <message>
      <source>Follow-up of each person</source>
      <translation>Czas obserwacji osoby</translation>
    </message>
    <message>
      <source>Followed over time under each strategy, here and in the report.</source>
      <translation>Śledzone w czasie dla każdej strategii, tu i w raporcie.</translation>
    </message>
    <message>
      <source>For a force that changes over the years, ages must be in years.</source>
      <translation>Gdy siła zakażenia zmienia się z latami, wiek musi być w latach.</translation>
    </message>
    <message>
      <source>For a forecasting hub</source>
      <translation>Dla hubu prognostycznego</translation>
    </message>
    <message>
      <source>For a last row that adds up the others.</source>
      <translation>Dla ostatniego wiersza, który sumuje pozostałe.</translation>
    </message>
    <message>
      <source>For a row that has the time of a dose. A trough is just before it.</source>
      <translation>Dla wiersza, który ma czas dawki. Stężenie minimalne mierzy się tuż przed nią.</translation>
    </message>
    <message>
      <source>For a state or a quantity, per year. For an arrow, each time that it is taken.</source>
      <translation>Dla stanu lub wielkości: na rok. Dla strzałki: za każde przejście.</translation>
    </message>
    <message>
      <source>For a state, per person and year. For a flow, each time that someone takes it.</source>
      <translation>Dla stanu: na osobę i rok. Dla przepływu: za każde przejście.</translation>
    </message>
    <message>
      <source>For a table of points that were read off a published Kaplan–Meier curve.</source>
      <translation>Dla tabeli punktów odczytanych z opublikowanej krzywej Kaplana–Meiera.</translation>
    </message>
    <message>
      <source>For a table with a column for each date or year.</source>
      <translation>Dla tabeli z osobną kolumną dla każdej daty lub roku.</translation>
    </message>
    <message>
      <source>For a unit of time that is not on the list: 26 for fortnights.</source>
      <translation>Dla jednostki czasu spoza listy: 26 dla okresów dwutygodniowych.</translation>
    </message>
    <message>
      <source>For counts that are split, as by sex, and are fitted as one.</source>
      <translation>Dla liczb podzielonych, np. według płci, które dopasowuje się łącznie.</translation>
    </message>
    <message>
      <source>For each person who gets here, on top of what came before. It is not discounted.</source>
      <translation>Dla każdej osoby, która tu dotrze, oprócz tego, co było wcześniej. Bez dyskontowania.</translation>
    </message>
    <message>
      <source>For each planned study we simulated results from every draw, and took the expected value of sample information (EVSI) by regression on their sufficient statistics (Strong et al. 2015).</source>
      <translation>Dla każdego planowanego badania zasymulowaliśmy wyniki z każdego losowania, a oczekiwaną wartość informacji z próby (EVSI) wyznaczyliśmy regresją na ich statystykach dostatecznych (Strong et al. 2015).</translation>
    </message>
    <message>
      <source>For each row of</source>
      <translation>Dla każdego wiersza</translation>
    </message>
    <message>
      <source>For each year.</source>
      <translation>Za każdy rok.</translation>
    </message>
    <message>
      <source>For extrapolations, such as death_rate(60 + t). It has no part in the fit.</source>
      <translation>Do ekstrapolacji, np. death_rate(60 + t). Nie wpływa na dopasowanie.</translation>
    </message>
    <message>
      <source>For grouped data, the column that says how many each row stands for.</source>
      <translation>Dla danych zgrupowanych: kolumna mówiąca, ile obserwacji reprezentuje każdy wiersz.</translation>
    </message>
    <message>
      <source>For how many years</source>
      <translation>Przez ile lat</translation>
    </message>
    <message>
      <source>For interval censoring: the event came after the time above, and no later than this.</source>
      <translation>Dla cenzurowania przedziałowego: zdarzenie zaszło po powyższym czasie i nie później niż ten.</translation>
    </message>
    <message>
      <source>For labels that differ only in case.</source>
      <translation>Dla etykiet różniących się tylko wielkością liter.</translation>
    </message>
    <message>
      <source>For one parameter: brackets the place where the score is zero, and halves the bracket.</source>
      <translation>Dla jednego parametru: ujmuje zero funkcji wynikowej w przedział i połowi go.</translation>
    </message>
    <message>
      <source>For one who reaches the node before. One branch may take the rest.</source>
      <translation>Dla osoby, która dotarła do poprzedniego węzła. Jedna gałąź może wziąć resztę.</translation>
    </message>
    <message>
      <source>For other people than the targets describe</source>
      <translation>Dla innych osób niż opisane przez cele</translation>
    </message>
    <message>
      <source>For people who have just entered their state.</source>
      <translation>Dla osób, które właśnie weszły do swojego stanu.</translation>
    </message>
    <message>
      <source>For stochastic dynamics with no priors. It climbs a smooth surface through a particle filter’s estimates, and gives standard errors and profile intervals.</source>
      <translation>Dla dynamiki stochastycznej bez rozkładów a priori. Wspina się po gładkiej powierzchni dopasowanej do oszacowań filtru cząsteczkowego; daje błędy standardowe i przedziały profilowe.</translation>
    </message>
    <message>
      <source>For stochastic dynamics. A particle filter estimates the likelihood, and the chains that use it draw from the exact posterior.</source>
      <translation>Dla dynamiki stochastycznej. Filtr cząsteczkowy szacuje wiarygodność, a korzystające z niej łańcuchy losują z dokładnego rozkładu a posteriori.</translation>
    </message>
    <message>
      <source>For the chance that the outbreak has ended, tick the infected states on the Curves tab.</source>
      <translation>Aby poznać szansę, że ognisko wygasło, zaznacz stany zakażone na karcie Krzywe.</translation>
    </message>
    <message>
      <source>For the population</source>
      <translation>Dla populacji</translation>
    </message>
    <message>
      <source>For the population, that is {amount} less than it costs.</source>
      <translation>Dla populacji to o {amount} mniej, niż wynosi koszt.</translation>
    </message>
    <message>
      <source>For the population, that is {amount} more than it costs.</source>
      <translation>Dla populacji to o {amount} więcej, niż wynosi koszt.</translation>
    </message>
    <message>
      <source>For the probabilistic sensitivity analysis we sampled from the same likelihood, with the stated priors and otherwise flat ones, and used {draws:,} whole parameter sets (seed {seed}), the same for every strategy; any parameter that no target informs was drawn from its prior. Incremental cost-effectiveness ratios (ICERs) are ratios of means.</source>
      <translation>W probabilistycznej analizie wrażliwości losowaliśmy z tej samej wiarygodności, z podanymi rozkładami a priori, a poza tym płaskimi, i użyliśmy całych zestawów parametrów (liczba: {draws:,}, ziarno {seed}), tych samych dla każdej strategii; parametry, o których żaden cel nie niesie informacji, losowano z rozkładu a priori. Inkrementalne współczynniki efektywności kosztów (ICER) są ilorazami średnich.</translation>
    </message>
    <message>
      <source>For the value of information to all of them.</source>
      <translation>Aby obliczyć wartość informacji dla nich wszystkich.</translation>
    </message>
    <message>
      <source>For times to an event, the check also used Cox–Snell residuals (Cox and Snell 1968).</source>
      <translation>Dla czasów do zdarzenia użyto także reszt Coxa–Snell (Cox i Snell 1968).</translation>
    </message>
    <message>
      <source>For {names} the chains are worth only {ess:,.0f} independent draws. At least {needed} are needed.</source>
      <translation>Dla {names} efektywna liczebność próby z łańcuchów to tylko {ess:,.0f}. Potrzeba co najmniej {needed}.</translation>
    </message>
    <message>
      <source>For {names}, errors were normal on the stated scale, with the width of the published interval.</source>
      <translation>Dla {names} błędy miały rozkład normalny na podanej skali, o szerokości wynikającej z opublikowanego przedziału.</translation>
    </message>
    <message>
      <source>For {names}, the model had to fall within a stated range.</source>
      <translation>Dla {names} model musiał mieścić się w podanym zakresie.</translation>
    </message>
    <message>
      <source>For {people} people a year over {years:g} years, discounted at {rate}, the EVPI is {amount}.</source>
      <translation>Przy liczbie osób rocznie {people}, liczbie lat {years:g} i stopie dyskontowej {rate} EVPI wynosi {amount}.</translation>
    </message>
    <message>
      <source>Forecast</source>
      <translation>Prognoza</translation>
    </message>
    <message>
      <source>Forget clicked starts</source>
      <translation>Zapomnij kliknięte starty</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>Wzór</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Do przodu</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Od</translation>
    </message>
    <message>
      <source>From 0 to 1</source>
      <translation>Od 0 do 1</translation>
    </message>
    <message>
      <source>From 1 to {most:,} particles can be shown.</source>
      <translation>Można pokazać od 1 do {most:,} cząstek.</translation>
    </message>
    <message>
      <source>From infection to being counted</source>
      <translation>Od zakażenia do zliczenia</translation>
    </message>
    <message>
      <source>From now on</source>
      <translation>Od teraz</translation>
    </message>
    <message>
      <source>From now on, the fitted past stays as it was. Had it differed, it may change.</source>
      <translation>„Od teraz” zostawia dopasowaną przeszłość bez zmian. „Gdyby przeszłość była inna” może ją zmienić.</translation>
    </message>
    <message>
      <source>From one infection to those that it causes. With dates, times are in days.</source>
      <translation>Od jednego zakażenia do tych, które ono powoduje. Przy datach czas jest w dniach.</translation>
    </message>
    <message>
      <source>From other causes, such as death_rate(age + t).</source>
      <translation>Z innych przyczyn, np. death_rate(age + t).</translation>
    </message>
    <message>
      <source>From prior to posterior</source>
      <translation>Od a priori do a posteriori</translation>
    </message>
    <message>
      <source>From start to finish, with preparing the model, it took {seconds} s.</source>
      <translation>Od początku do końca, wraz z przygotowaniem modelu, trwało to {seconds} s.</translation>
    </message>
    <message>
      <source>From state</source>
      <translation>Ze stanu</translation>
    </message>
    <message>
      <source>From the curvature at the mode</source>
      <translation>Z krzywizny w modzie</translation>
    </message>
    <message>
      <source>From the end of the data</source>
      <translation>Od końca danych</translation>
    </message>
    <message>
      <source>From the given start the search ended at a lower point, of height {first:.6g}. The result is from another start, which reached {best:.6g}.</source>
      <translation>Z podanego startu szukanie skończyło się niżej, na wysokości {first:.6g}. Wynik pochodzi z innego startu, który osiągnął {best:.6g}.</translation>
    </message>
    <message>
      <source>From the infected states, R0 is {value}.</source>
      <translation>Według stanów zakażenia R0 wynosi {value}.</translation>
    </message>
    <message>
      <source>From the model’s start</source>
      <translation>Od początku modelu</translation>
    </message>
    <message>
      <source>From the prior to the posterior</source>
      <translation>Od rozkładu a priori do a posteriori</translation>
    </message>
    <message>
      <source>From the run “{name}”</source>
      <translation>Z przebiegu „{name}”</translation>
    </message>
    <message>
      <source>From “{file}”. Edits here go into a copy, never into that file.</source>
      <translation>Z pliku „{file}”. Zmiany trafiają do kopii, nigdy do tego pliku.</translation>
    </message>
    <message>
      <source>Function</source>
      <translation>Funkcja</translation>
    </message>
    <message>
      <source>Further outcomes</source>
      <translation>Dalsze wyniki</translation>
    </message>
    <message>
      <source>Future values of columns</source>
      <translation>Przyszłe wartości kolumn</translation>
    </message>
    <message>
      <source>Gamma: time ratios</source>
      <translation>Gamma: ilorazy czasów</translation>
    </message>
    <message>
      <source>Gelman–Rubin</source>
      <translation>Gelman–Rubin</translation>
    </message>
    <message>
      <source>General mortality</source>
      <translation>Umieralność ogólna</translation>
    </message>
    <message>
      <source>General mortality…</source>
      <translation>Umieralność ogólna…</translation>
    </message>
    <message>
      <source>Generalised gamma: time ratios</source>
      <translation>Uogólniony gamma: ilorazy czasów</translation>
    </message>
    <message>
      <source>Generation {generation}</source>
      <translation>Pokolenie {generation}</translation>
    </message>
    <message>
      <source>Genetic linkage</source>
      <translation>Sprzężenie genów</translation>
    </message>
    <message>
      <source>Give</source>
      <translation>Nadaj</translation>
    </message>
    <message>
      <source>Give a number for each year, with commas between. The last holds for all later years. The budget is in the report once you have set any of these.</source>
      <translation>Podaj liczbę dla każdego roku, rozdzielając przecinkami. Ostatnia obowiązuje w kolejnych latach. Budżet trafi do raportu, gdy ustawisz którąkolwiek z tych wartości.</translation>
    </message>
    <message>
      <source>Give at least one state and its value under “initial”.</source>
      <translation>Podaj w „initial” co najmniej jeden stan i jego wartość.</translation>
    </message>
    <message>
      <source>Give each “{column}” its own trajectory</source>
      <translation>Osobna trajektoria dla każdej wartości „{column}”</translation>
    </message>
    <message>
      <source>Give either “discount” or “discount_per_unit”, and not both.</source>
      <translation>Podaj albo „discount”, albo „discount_per_unit”, nie oba naraz.</translation>
    </message>
    <message>
      <source>Give every subgroup a share, or none. The shares must add up to 1, and add up to {total:g}.</source>
      <translation>Podaj udział każdej podgrupy albo żadnej. Udziały muszą sumować się do 1, a sumują się do {total:g}.</translation>
    </message>
    <message>
      <source>Give the additional doses</source>
      <translation>Podaj dodatkowe dawki</translation>
    </message>
    <message>
      <source>Give the chance of the event in the control arm.</source>
      <translation>Podaj prawdopodobieństwo zdarzenia w grupie kontrolnej.</translation>
    </message>
    <message>
      <source>Give the numbers at risk, or how many patients began, for “{arm}”.</source>
      <translation>Podaj liczby narażonych albo początkową liczbę pacjentów dla „{arm}”.</translation>
    </message>
    <message>
      <source>Give the probability of “{category}”, or leave all of them empty.</source>
      <translation>Podaj prawdopodobieństwo „{category}” albo zostaw wszystkie puste.</translation>
    </message>
    <message>
      <source>Give the share of the people who have the event during the study.</source>
      <translation>Podaj odsetek osób, u których zdarzenie wystąpi w trakcie badania.</translation>
    </message>
    <message>
      <source>Give the standard deviation between one person and another.</source>
      <translation>Podaj odchylenie standardowe między osobami.</translation>
    </message>
    <message>
      <source>Give the time for which each person is followed, in the unit of time of the rate.</source>
      <translation>Podaj czas obserwacji każdej osoby, w jednostce czasu tej intensywności.</translation>
    </message>
    <message>
      <source>Give the “Date of time 0”, such as {text}, on the tab “Time and jumps”.</source>
      <translation>Wypełnij pole „Data chwili 0” na karcie „Czas i skoki”, np. {text}.</translation>
    </message>
    <message>
      <source>Given when</source>
      <translation>Stosowane, gdy</translation>
    </message>
    <message>
      <source>Gives a name to each cost, utility and probability that is a plain number.</source>
      <translation>Nadaje nazwę każdemu kosztowi, użyteczności i prawdopodobieństwu, które są zwykłą liczbą.</translation>
    </message>
    <message>
      <source>Gives that range to each fixed input that has none. A probability’s ends at 1.</source>
      <translation>Nadaje ten zakres każdej stałej danej, która go nie ma. Zakres prawdopodobieństwa kończy się na 1.</translation>
    </message>
    <message>
      <source>Gives the target the family of the selected row, in all its groups.</source>
      <translation>Nadaje celowi rodzinę z zaznaczonego wiersza, we wszystkich jego grupach.</translation>
    </message>
    <message>
      <source>Go on for more iterations</source>
      <translation>Wykonaj więcej iteracji</translation>
    </message>
    <message>
      <source>Go on until the ESS is at least this.</source>
      <translation>Licz, aż ESS osiągnie co najmniej tyle.</translation>
    </message>
    <message>
      <source>Go on until the draws are worth this many independent ones; with a simulator, 1,000.</source>
      <translation>Licz, aż losowania będą warte tylu niezależnych; z symulatorem 1000.</translation>
    </message>
    <message>
      <source>Go on with a larger budget</source>
      <translation>Kontynuuj z większym budżetem</translation>
    </message>
    <message>
      <source>Go to this step</source>
      <translation>Przejdź do tego kroku</translation>
    </message>
    <message>
      <source>Goes on in</source>
      <translation>Ciąg dalszy w</translation>
    </message>
    <message>
      <source>Gompertz</source>
      <translation>Gompertza</translation>
    </message>
    <message>
      <source>Gompertz: hazard ratios</source>
      <translation>Gompertza: ilorazy hazardów</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>Dobry</translation>
    </message>
    <message>
      <source>Gradient and matrix</source>
      <translation>Gradient i macierz</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>grecki</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Grupa</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>Grupa {number}</translation>
    </message>
    <message>
      <source>Groups of parameters</source>
      <translation>Grupy parametrów</translation>
    </message>
    <message>
      <source>Growth, decay, saturation or a peak, or any formula of your own.</source>
      <translation>Wzrost, zanik, nasycenie, szczyt albo dowolny własny wzór.</translation>
    </message>
    <message>
      <source>Had the past differed</source>
      <translation>Gdyby przeszłość była inna</translation>
    </message>
    <message>
      <source>Hardly any draw meets the constraints and bounds, so the uncertainty cannot be sampled.</source>
      <translation>Prawie żadne losowanie nie spełnia ograniczeń i granic, więc nie da się próbkować niepewności.</translation>
    </message>
    <message>
      <source>Hazard</source>
      <translation>Hazard</translation>
    </message>
    <message>
      <source>Hazard ratio</source>
      <translation>Iloraz hazardów</translation>
    </message>
    <message>
      <source>Healthy, Sick, Sicker, Dead</source>
      <translation>Zdrowy, Chory, Ciężko_chory, Zgon</translation>
    </message>
    <message>
      <source>Held in every draw: {values}. The other parameters are drawn as before.</source>
      <translation>Ustalone w każdym losowaniu: {values}. Pozostałe parametry są losowane jak dotąd.</translation>
    </message>
    <message>
      <source>Help page</source>
      <translation>Strona pomocy</translation>
    </message>
    <message>
      <source>Hidden states</source>
      <translation>Stany ukryte</translation>
    </message>
    <message>
      <source>Hierarchical pharmacokinetics: each subject has a trajectory of their own after an oral dose, with rates drawn from those of the population. Data from a study by Robert Upton, in Boeckmann, Sheiner and Beal (1994), NONMEM Users Guide: Part V, as given in R.</source>
      <translation>Farmakokinetyka hierarchiczna: po dawce doustnej każda osoba ma własną trajektorię, ze stałymi szybkości losowanymi z rozkładu populacji. Dane z badania Roberta Uptona, w: Boeckmann, Sheiner i Beal (1994), NONMEM Users Guide: Part V, według R.</translation>
    </message>
    <message>
      <source>High</source>
      <translation>Górna</translation>
    </message>
    <message>
      <source>Hold its last value</source>
      <translation>Utrzymaj ostatnią wartość</translation>
    </message>
    <message>
      <source>Hold the end values</source>
      <translation>Utrzymaj wartości krańcowe</translation>
    </message>
    <message>
      <source>Hold the run where it is.</source>
      <translation>Wstrzymaj przebieg w tym miejscu.</translation>
    </message>
    <message>
      <source>Hold the value before</source>
      <translation>Utrzymaj poprzednią wartość</translation>
    </message>
    <message>
      <source>Hold “{column}” at {value}</source>
      <translation>Utrzymaj „{column}” na poziomie {value}</translation>
    </message>
    <message>
      <source>Horizon</source>
      <translation>Horyzont</translation>
    </message>
    <message>
      <source>How a total divides up, as with genotypes or causes of death.</source>
      <translation>Jak dzieli się całość, np. genotypy lub przyczyny zgonów.</translation>
    </message>
    <message>
      <source>How certain the decision is</source>
      <translation>Jak pewna jest decyzja</translation>
    </message>
    <message>
      <source>How it is read</source>
      <translation>Sposób odczytu</translation>
    </message>
    <message>
      <source>How long each row was followed.</source>
      <translation>Jak długo obserwowano każdy wiersz.</translation>
    </message>
    <message>
      <source>How long the campaign takes, at an even pace.</source>
      <translation>Jak długo trwa kampania, prowadzona w równym tempie.</translation>
    </message>
    <message>
      <source>How long the full effect lasts.</source>
      <translation>Jak długo trwa pełny efekt.</translation>
    </message>
    <message>
      <source>How long the ratio then takes to reach 1.</source>
      <translation>Po jakim czasie iloraz dochodzi potem do 1.</translation>
    </message>
    <message>
      <source>How long to run the model for, in this plot.</source>
      <translation>Jak długo liczyć model na tym wykresie.</translation>
    </message>
    <message>
      <source>How many are infectious when the model starts. Below 1, it stands for a later arrival.</source>
      <translation>Liczba zakaźnych na początku modelu. Wartość poniżej 1 oznacza późniejsze zawleczenie.</translation>
    </message>
    <message>
      <source>How many are infectious when the model starts. It is rounded to a whole number.</source>
      <translation>Ile osób zakaża na początku modelu. Wartość jest zaokrąglana do liczby całkowitej.</translation>
    </message>
    <message>
      <source>How many are shown here. The fit is not changed.</source>
      <translation>Ile pokazać tutaj. Dopasowanie się nie zmienia.</translation>
    </message>
    <message>
      <source>How many fall in each.</source>
      <translation>Ile przypada na każdą.</translation>
    </message>
    <message>
      <source>How many more draws to drop from the start of each chain.</source>
      <translation>Ile dodatkowych losowań odrzucić z początku każdego łańcucha.</translation>
    </message>
    <message>
      <source>How many of the best sets to report.</source>
      <translation>Ile najlepszych zestawów podać.</translation>
    </message>
    <message>
      <source>How many parameter sets each generation keeps.</source>
      <translation>Ile zestawów parametrów zachowuje każde pokolenie.</translation>
    </message>
    <message>
      <source>How many parameter sets to draw from the prior.</source>
      <translation>Ile zestawów parametrów wylosować z rozkładu a priori.</translation>
    </message>
    <message>
      <source>How many parameter sets to try.</source>
      <translation>Ile zestawów parametrów wypróbować.</translation>
    </message>
    <message>
      <source>How many people an infectious case infects in a year, if all are susceptible.</source>
      <translation>Ile osób zakaża w ciągu roku jeden chory, gdy wszyscy są podatni.</translation>
    </message>
    <message>
      <source>How many people one case infects while everyone is susceptible and nothing is done.</source>
      <translation>Ile osób zakaża jeden chory, gdy wszyscy są podatni i nie podjęto żadnych działań.</translation>
    </message>
    <message>
      <source>How many people there are in all, or the column that holds each region's.</source>
      <translation>Łączna liczba osób albo kolumna, która podaje ją dla każdego regionu.</translation>
    </message>
    <message>
      <source>How many runs of the filter the estimate rests on. Four times as many halve its Monte Carlo error.</source>
      <translation>Na ilu przebiegach filtru opiera się oszacowanie. Cztery razy więcej zmniejsza błąd Monte Carlo o połowę.</translation>
    </message>
    <message>
      <source>How many sets to draw from the prior at first. Left empty, ten times those of a round.</source>
      <translation>Ile zestawów wylosować na początku z rozkładu a priori. Gdy puste, dziesięć razy tyle, co w rundzie.</translation>
    </message>
    <message>
      <source>How many starts to report the best of. With 1, others are only used to check the result. If empty, as many as the model's cost allows.</source>
      <translation>Z ilu startów wybrać najlepszy wynik. Przy 1 pozostałe służą tylko do sprawdzenia wyniku. Gdy puste, tyle, na ile pozwala koszt modelu.</translation>
    </message>
    <message>
      <source>How many the filter follows, rounded up to a multiple of 16. Left empty, enough to give the log-likelihood an sd near 0.5.</source>
      <translation>Ile ich śledzi filtr, w zaokrągleniu w górę do wielokrotności 16. Gdy puste: tyle, by odchylenie standardowe log-wiarygodności było bliskie 0,5.</translation>
    </message>
    <message>
      <source>How many times a step may be halved where the posterior is narrow. 0 gives textbook NUTS.</source>
      <translation>Ile razy wolno skrócić krok o połowę tam, gdzie rozkład a posteriori jest wąski. 0 daje podręcznikowy NUTS.</translation>
    </message>
    <message>
      <source>How many times a trajectory may double in length.</source>
      <translation>Ile razy trajektoria może podwoić długość.</translation>
    </message>
    <message>
      <source>How many to draw from the approximation, and weigh. Left empty, from 20,000 for small data down to 1,000 for large.</source>
      <translation>Ile losować z przybliżenia i zważyć. Gdy puste: od 20 000 dla małych danych do 1 000 dla dużych.</translation>
    </message>
    <message>
      <source>How many to keep from each chain. Left empty, the chains run until the result is dependable.</source>
      <translation>Ile zachować z każdego łańcucha. Gdy puste, łańcuchy biegną, aż wynik będzie pewny.</translation>
    </message>
    <message>
      <source>How much it varies from case to case.</source>
      <translation>Jak bardzo różni się między przypadkami.</translation>
    </message>
    <message>
      <source>How much they changed it is estimated. The Priors page has other shapes.</source>
      <translation>Wielkość zmiany jest szacowana. Inne kształty są na stronie rozkładów a priori.</translation>
    </message>
    <message>
      <source>How often this jump repeats must not depend on a parameter. Add the same parameter after “At” and “until”, as in “time + lag”; or, with a fixed start, leave “until” empty.</source>
      <translation>Liczba powtórzeń tego skoku nie może zależeć od parametru. Dodaj ten sam parametr po „W chwili” i „do”, jak w „time + lag”; albo, przy stałym początku, zostaw „do” puste.</translation>
    </message>
    <message>
      <source>How often this jump repeats must not depend on a parameter. Add the same parameter to “at” and to “until”, as in “time + lag”; or, with a fixed start, leave “until” out.</source>
      <translation>Liczba powtórzeń tego skoku nie może zależeć od parametru. Dodaj ten sam parametr do „at” i do „until”, np. „time + lag”, albo, przy ustalonym początku, pomiń „until”.</translation>
    </message>
    <message>
      <source>How one column is read</source>
      <translation>Jak czytana jest jedna kolumna</translation>
    </message>
    <message>
      <source>How should “{name}” be read?</source>
      <translation>Jak odczytać „{name}”?</translation>
    </message>
    <message>
      <source>How the data scatter about the model.</source>
      <translation>Jak dane rozpraszają się wokół modelu.</translation>
    </message>
    <message>
      <source>How the file writes fractions.</source>
      <translation>Jak plik zapisuje ułamki.</translation>
    </message>
    <message>
      <source>How the points scatter about the curve.</source>
      <translation>Jak punkty rozpraszają się wokół krzywej.</translation>
    </message>
    <message>
      <source>How {arrow} is given</source>
      <translation>Sposób podania: {arrow}</translation>
    </message>
    <message>
      <source>How {name} enters</source>
      <translation>Jak uwzględnić {name}</translation>
    </message>
    <message>
      <source>ICER</source>
      <translation>ICER</translation>
    </message>
    <message>
      <source>ICER at high</source>
      <translation>ICER przy górnej</translation>
    </message>
    <message>
      <source>ICER at low</source>
      <translation>ICER przy dolnej</translation>
    </message>
    <message>
      <source>ICERs</source>
      <translation>ICER</translation>
    </message>
    <message>
      <source>IMIS</source>
      <translation>IMIS</translation>
    </message>
    <message>
      <source>IMIS (moments)</source>
      <translation>IMIS (momenty)</translation>
    </message>
    <message>
      <source>IMIS by moments</source>
      <translation>IMIS metodą momentów</translation>
    </message>
    <message>
      <source>If effects are discounted at another rate than costs.</source>
      <translation>Jeśli efekty dyskontuje się inną stopą niż koszty.</translation>
    </message>
    <message>
      <source>If empty, it moves on when the table gains rows.</source>
      <translation>Jeśli pole jest puste, data przesuwa się, gdy w tabeli przybywa wierszy.</translation>
    </message>
    <message>
      <source>If the model is right, the residuals scatter like standard normal values: no trend, and about 95% between the dashed lines. Above 0 the model is too low. Those of counts and censored values are randomised.</source>
      <translation>Jeśli model jest poprawny, reszty układają się jak wartości standardowego rozkładu normalnego: bez trendu i w około 95% między liniami przerywanymi. Powyżej 0 model daje za mało. Reszty zliczeń i wartości cenzurowanych są randomizowane.</translation>
    </message>
    <message>
      <source>If the table holds several samples, the column that tells them apart.</source>
      <translation>Jeśli tabela zawiera kilka prób: kolumna, która je rozróżnia.</translation>
    </message>
    <message>
      <source>Ignore</source>
      <translation>Pomijaj</translation>
    </message>
    <message>
      <source>Illness multiplies them by a hazard ratio.</source>
      <translation>Choroba mnoży je przez iloraz hazardów.</translation>
    </message>
    <message>
      <source>Impact</source>
      <translation>Wpływ</translation>
    </message>
    <message>
      <source>In a back-test the model was fitted again to the data up to each of {count} earlier times. We scored its forecasts by coverage and the weighted interval score (Bracher et al. 2021), beside a forecast of no change.</source>
      <translation>W teście wstecznym model dopasowano ponownie do danych sprzed wcześniejszych chwil (ich liczba: {count}). Prognozy oceniliśmy pokryciem i ważoną oceną przedziałową (Bracher et al. 2021), obok prognozy braku zmian.</translation>
    </message>
    <message>
      <source>In a model that moves in steps, this time must not depend on a parameter.</source>
      <translation>W modelu krokowym ten czas nie może zależeć od parametru.</translation>
    </message>
    <message>
      <source>In a project with dates, time counts the days from this one.</source>
      <translation>W projekcie z datami czas to liczba dni od tej daty.</translation>
    </message>
    <message>
      <source>In all, one iteration in {every:,} was kept.</source>
      <translation>Łącznie zachowano jedną iterację na {every:,}.</translation>
    </message>
    <message>
      <source>In any order. Those that depend only on parameters are reported with the results.</source>
      <translation>W dowolnej kolejności. Te, które zależą tylko od parametrów, są podawane z wynikami.</translation>
    </message>
    <message>
      <source>In each draw, all strategies go on from one course that the data could have come from.</source>
      <translation>W każdym losowaniu wszystkie strategie wychodzą od jednego przebiegu, z którego mogły pochodzić dane.</translation>
    </message>
    <message>
      <source>In extrapolations, the hazard of “{name}” was never below that of the general population.</source>
      <translation>W ekstrapolacjach hazard „{name}” nigdy nie był niższy niż w populacji ogólnej.</translation>
    </message>
    <message>
      <source>In range, %</source>
      <translation>W zakresie, %</translation>
    </message>
    <message>
      <source>In the base case “{strategy}” is best instead. The means over the draws are the better guide, as they allow for the uncertainty.</source>
      <translation>W analizie podstawowej najlepsza jest natomiast „{strategy}”. Średnie z losowań są lepszą wskazówką, bo uwzględniają niepewność.</translation>
    </message>
    <message>
      <source>In the base case, “{strategy}” costs {ratio} gained, against “{comparator}”.</source>
      <translation>W analizie podstawowej „{strategy}” kosztuje {ratio} zysku, względem „{comparator}”.</translation>
    </message>
    <message>
      <source>In the base case, “{strategy}” dominates “{comparator}”.</source>
      <translation>W analizie podstawowej „{strategy}” dominuje nad „{comparator}”.</translation>
    </message>
    <message>
      <source>In the base case, “{strategy}” is dominated by “{comparator}”.</source>
      <translation>W analizie podstawowej „{strategy}” jest zdominowana przez „{comparator}”.</translation>
    </message>
    <message>
      <source>In the base case, “{strategy}” saves {ratio} lost, against “{comparator}”.</source>
      <translation>W analizie podstawowej „{strategy}” oszczędza {ratio} straty, względem „{comparator}”.</translation>
    </message>
    <message>
      <source>In the model's unit of time: 1/12 for monthly cycles in years.</source>
      <translation>W jednostce czasu modelu: 1/12 dla cykli miesięcznych przy czasie w latach.</translation>
    </message>
    <message>
      <source>In the model’s unit of time.</source>
      <translation>W jednostce czasu modelu.</translation>
    </message>
    <message>
      <source>In the order of worsening, with death last.</source>
      <translation>W kolejności pogarszania się, ze zgonem na końcu.</translation>
    </message>
    <message>
      <source>In {name}, {count:,} of {rows:,} observations were interval-censored.</source>
      <translation>Obserwacje cenzurowane przedziałowo w {name}: {count:,} z {rows:,}.</translation>
    </message>
    <message>
      <source>In {name}, {count:,} of {rows:,} observations were left-censored.</source>
      <translation>Obserwacje cenzurowane lewostronnie w {name}: {count:,} z {rows:,}.</translation>
    </message>
    <message>
      <source>In {name}, {count:,} of {rows:,} observations were left-truncated (late entry).</source>
      <translation>Obserwacje ucięte lewostronnie (opóźnione wejście) w {name}: {count:,} z {rows:,}.</translation>
    </message>
    <message>
      <source>In {name}, {count:,} of {rows:,} observations were right-censored.</source>
      <translation>Obserwacje cenzurowane prawostronnie w {name}: {count:,} z {rows:,}.</translation>
    </message>
    <message>
      <source>In “{target}”: {said}</source>
      <translation>W „{target}”: {said}</translation>
    </message>
    <message>
      <source>Include interactions</source>
      <translation>Uwzględnij interakcje</translation>
    </message>
    <message>
      <source>Increment</source>
      <translation>Przyrost</translation>
    </message>
    <message>
      <source>Incremental ICER</source>
      <translation>Inkrementalny ICER</translation>
    </message>
    <message>
      <source>Incremental mixture importance sampling</source>
      <translation>Przyrostowe próbkowanie ważone z mieszaniny</translation>
    </message>
    <message>
      <source>Individuals moved in chain-binomial steps of length {step}.</source>
      <translation>Osoby przemieszczały się w krokach łańcucha dwumianowego o długości {step}.</translation>
    </message>
    <message>
      <source>Infants may still have their mothers' antibodies.</source>
      <translation>Niemowlęta mogą jeszcze mieć przeciwciała matek.</translation>
    </message>
    <message>
      <source>Infected states</source>
      <translation>Stany zakażenia</translation>
    </message>
    <message>
      <source>Infection changes in the same proportion.</source>
      <translation>Zakażanie zmienia się w tej samej proporcji.</translation>
    </message>
    <message>
      <source>Infectious at the start</source>
      <translation>Zakaźni na początku</translation>
    </message>
    <message>
      <source>Infectious period</source>
      <translation>Okres zakaźności</translation>
    </message>
    <message>
      <source>Influenza in a boarding school</source>
      <translation>Grypa w szkole z internatem</translation>
    </message>
    <message>
      <source>Initial value</source>
      <translation>Wartość początkowa</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Dana wejściowa</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>Dane wejściowe</translation>
    </message>
    <message>
      <source>Inputs, with their ranges and sources</source>
      <translation>Dane wejściowe, ich zakresy i źródła</translation>
    </message>
    <message>
      <source>Intervals</source>
      <translation>Przedziały</translation>
    </message>
    <message>
      <source>Intervals are 95% Wald intervals, unless stated otherwise.</source>
      <translation>O ile nie podano inaczej, przedziały to 95% przedziały Walda.</translation>
    </message>
    <message>
      <source>Is the discount rate really {percent:g}% a year? For 3%, write 0.03.</source>
      <translation>Czy stopa dyskontowa naprawdę wynosi {percent:g}% rocznie? Dla 3% wpisz 0.03.</translation>
    </message>
    <message>
      <source>Is the utility of “{name}” really {value:g}? A year in full health is worth 1. If effects are not QALYs, give their unit.</source>
      <translation>Czy użyteczność „{name}” naprawdę wynosi {value:g}? Rok w pełnym zdrowiu jest wart 1. Jeśli efekty nie są w QALY, podaj ich jednostkę.</translation>
    </message>
    <message>
      <source>It changes at the ages</source>
      <translation>Zmienia się w wieku</translation>
    </message>
    <message>
      <source>It changes in the years</source>
      <translation>Zmienia się w latach</translation>
    </message>
    <message>
      <source>It changes nothing.</source>
      <translation>Niczego nie zmienia.</translation>
    </message>
    <message>
      <source>It comes</source>
      <translation>Następuje</translation>
    </message>
    <message>
      <source>It holds a special space, as text copied from a web page does. Type its spaces again.</source>
      <translation>Zawiera specjalną spację, jak tekst skopiowany ze strony WWW. Wpisz spacje od nowa.</translation>
    </message>
    <message>
      <source>It is a yearly rate</source>
      <translation>To stopa roczna</translation>
    </message>
    <message>
      <source>It is an event when</source>
      <translation>Zdarzenie, gdy</translation>
    </message>
    <message>
      <source>It is constant between these. Put commas between them.</source>
      <translation>Pomiędzy nimi jest stała. Oddziel je przecinkami.</translation>
    </message>
    <message>
      <source>It is dominant: it costs no more, and achieves no less.</source>
      <translation>Jest dominująca: nie kosztuje więcej i nie daje mniej.</translation>
    </message>
    <message>
      <source>It is dominated by “{strategy}”, which costs no more and achieves no less.</source>
      <translation>Jest zdominowana przez „{strategy}”, która nie kosztuje więcej i nie daje mniej.</translation>
    </message>
    <message>
      <source>It is extendedly dominated: a mixture of two other strategies is better value.</source>
      <translation>Jest zdominowana w sposób rozszerzony: połączenie dwóch innych strategii jest bardziej opłacalne.</translation>
    </message>
    <message>
      <source>It is for each unit of time</source>
      <translation>To stopa na jednostkę czasu</translation>
    </message>
    <message>
      <source>It is level after {time}.</source>
      <translation>Po {time} jest stała.</translation>
    </message>
    <message>
      <source>It is not a finite number: look for a division by zero, or the log of a negative number.</source>
      <translation>To nie jest liczba skończona: poszukaj dzielenia przez zero lub logarytmu liczby ujemnej.</translation>
    </message>
    <message>
      <source>It is not clear how “{entry}” applies to the vaccinated. Write it as a flow that is a rate times “{state}”.</source>
      <translation>Nie jest jasne, jak „{entry}” dotyczy zaszczepionych. Zapisz to jako przepływ równy tempu razy „{state}”.</translation>
    </message>
    <message>
      <source>It is run with no shell. {parameters} and {outputs} stand for the two files.</source>
      <translation>Jest uruchamiane bez powłoki. {parameters} i {outputs} oznaczają oba pliki.</translation>
    </message>
    <message>
      <source>It is the best choice in {chance} of the draws.</source>
      <translation>Jest najlepszym wyborem w {chance} losowań.</translation>
    </message>
    <message>
      <source>It must be a number</source>
      <translation>Musi to być liczba</translation>
    </message>
    <message>
      <source>It must be a whole number</source>
      <translation>Musi to być liczba całkowita</translation>
    </message>
    <message>
      <source>It must be greater than or equal to {limit}</source>
      <translation>Wartość musi wynosić co najmniej {limit}</translation>
    </message>
    <message>
      <source>It must be greater than {limit}</source>
      <translation>Wartość musi być większa od {limit}</translation>
    </message>
    <message>
      <source>It must be less than or equal to {limit}</source>
      <translation>Wartość może wynosić najwyżej {limit}</translation>
    </message>
    <message>
      <source>It must be less than {limit}</source>
      <translation>Wartość musi być mniejsza od {limit}</translation>
    </message>
    <message>
      <source>It must not reach beyond the range of the old prior.</source>
      <translation>Nie może sięgać poza zakres starego rozkładu a priori.</translation>
    </message>
    <message>
      <source>It needs a name.</source>
      <translation>Potrzebna jest nazwa.</translation>
    </message>
    <message>
      <source>It varies each input that has a distribution, or a range under Inputs.</source>
      <translation>Zmienia każdą daną, która ma rozkład lub zakres w Danych wejściowych.</translation>
    </message>
    <message>
      <source>It was made at the end of its last row</source>
      <translation>Sporządzono ją z końcem ostatniego wiersza</translation>
    </message>
    <message>
      <source>Iteration {number}</source>
      <translation>Iteracja {number}</translation>
    </message>
    <message>
      <source>Iterations</source>
      <translation>Iteracje</translation>
    </message>
    <message>
      <source>Iterations that tune the sampler and are not kept. Left empty, it lasts until the tuning settles.</source>
      <translation>Iteracje, które stroją próbnik i nie są zachowywane. Gdy puste, trwa, aż strojenie się ustali.</translation>
    </message>
    <message>
      <source>Its Monte Carlo error</source>
      <translation>Błąd Monte Carlo</translation>
    </message>
    <message>
      <source>Its codes have labels: {labels}.</source>
      <translation>Jej kody mają etykiety: {labels}.</translation>
    </message>
    <message>
      <source>Its dates</source>
      <translation>Jej daty</translation>
    </message>
    <message>
      <source>Its decimal mark</source>
      <translation>Jej znak dziesiętny</translation>
    </message>
    <message>
      <source>Its leaves gave the states in which the Markov cohort started.</source>
      <translation>Jego liście wyznaczały stany, w których zaczynała kohorta Markowa.</translation>
    </message>
    <message>
      <source>Its levels are put in their natural order: {levels}.</source>
      <translation>Jej poziomy ułożono w naturalnej kolejności: {levels}.</translation>
    </message>
    <message>
      <source>Its mean, in the unit of time: a number, or a range. Counts alone say little about it.</source>
      <translation>Jego średnia w jednostce czasu: liczba lub zakres. Same liczby zachorowań niewiele o nim mówią.</translation>
    </message>
    <message>
      <source>Its people are taken to be evenly spread.</source>
      <translation>Przyjmuje się, że jego osoby są rozłożone równomiernie.</translation>
    </message>
    <message>
      <source>Its runs are reused until one of these changes: {files}</source>
      <translation>Jego wyniki są używane ponownie, dopóki nie zmieni się któryś z plików: {files}</translation>
    </message>
    <message>
      <source>Its states and arrows can be changed afterwards.</source>
      <translation>Jego stany i strzałki można później zmienić.</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>japoński</translation>
    </message>
    <message>
      <source>Jump</source>
      <translation>Skok</translation>
    </message>
    <message>
      <source>Jump between modes</source>
      <translation>Skoki między modami</translation>
    </message>
    <message>
      <source>Jumps</source>
      <translation>Skoki</translation>
    </message>
    <message>
      <source>Just after the jump</source>
      <translation>Tuż po skoku</translation>
    </message>
    <message>
      <source>Just before the jump</source>
      <translation>Tuż przed skokiem</translation>
    </message>
    <message>
      <source>Kaplan–Meier</source>
      <translation>Kaplan–Meier</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Zachowaj</translation>
    </message>
    <message>
      <source>Keep as a new run</source>
      <translation>Zachowaj jako przebieg</translation>
    </message>
    <message>
      <source>Keep one draw in</source>
      <translation>Zachowaj 1 na</translation>
    </message>
    <message>
      <source>Keep the new script as</source>
      <translation>Zapisz nowy skrypt jako</translation>
    </message>
    <message>
      <source>Keep the present model</source>
      <translation>Zachowaj obecny model</translation>
    </message>
    <message>
      <source>Keep the simulated project in</source>
      <translation>Zapisz symulowany projekt w</translation>
    </message>
    <message>
      <source>Keep the window’s version</source>
      <translation>Zachowaj wersję z okna</translation>
    </message>
    <message>
      <source>Keep them as typed</source>
      <translation>Zostaw jak wpisano</translation>
    </message>
    <message>
      <source>Keeps the prior draws whose simulated data come closest to the targets. It needs no likelihood.</source>
      <translation>Zachowuje te losowania a priori, których symulowane dane są najbliższe celom. Nie wymaga wiarygodności.</translation>
    </message>
    <message>
      <source>Kept runs were checked by running {count} of them again, and the simulator did not repeat them. If it is stochastic, seed it from .seed.</source>
      <translation>Zachowane obliczenia sprawdzono, powtarzając część z nich ({count}), a symulator nie dał tych samych wyjść. Jeśli jest stochastyczny, ustaw jego ziarno z .seed.</translation>
    </message>
    <message>
      <source>Kept runs were checked by running {count} of them again, with the same outputs.</source>
      <translation>Zachowane obliczenia sprawdzono, powtarzając część z nich ({count}); wyjścia są takie same.</translation>
    </message>
    <message>
      <source>Kept runs were checked by running {count} of them again. The outputs have changed, so all were dropped.</source>
      <translation>Zachowane obliczenia sprawdzono, powtarzając część z nich ({count}). Wyjścia się zmieniły, więc wszystkie obliczenia odrzucono.</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Rodzaj</translation>
    </message>
    <message>
      <source>Kind of data</source>
      <translation>Rodzaj danych</translation>
    </message>
    <message>
      <source>Kind of model</source>
      <translation>Rodzaj modelu</translation>
    </message>
    <message>
      <source>Kind of response</source>
      <translation>Rodzaj zmiennej</translation>
    </message>
    <message>
      <source>Knots</source>
      <translation>Węzły</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>koreański</translation>
    </message>
    <message>
      <source>L&amp;anguage</source>
      <translation>&amp;Język (Language)</translation>
    </message>
    <message>
      <source>LOO elpd</source>
      <translation>LOO elpd</translation>
    </message>
    <message>
      <source>Landmark survival</source>
      <translation>Przeżycie w punktach czasowych</translation>
    </message>
    <message>
      <source>Large &amp;text for a projector</source>
      <translation>Duży &amp;tekst do projektora</translation>
    </message>
    <message>
      <source>Last knot of {name}</source>
      <translation>Ostatni węzeł {name}</translation>
    </message>
    <message>
      <source>Lasts</source>
      <translation>Trwa</translation>
    </message>
    <message>
      <source>Late entry</source>
      <translation>Opóźnione wejście</translation>
    </message>
    <message>
      <source>Latent period</source>
      <translation>Okres utajenia</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Później</translation>
    </message>
    <message>
      <source>Later by {amount} {unit}</source>
      <translation>Później o {amount} {unit}</translation>
    </message>
    <message>
      <source>Latest year</source>
      <translation>Najpóźniejszy rok</translation>
    </message>
    <message>
      <source>Least hazard</source>
      <translation>Najmniejszy hazard</translation>
    </message>
    <message>
      <source>Leave it empty to estimate it.</source>
      <translation>Zostaw puste, aby oszacować.</translation>
    </message>
    <message>
      <source>Leave out after</source>
      <translation>Pomiń po</translation>
    </message>
    <message>
      <source>Leave out ages below</source>
      <translation>Pomiń wiek poniżej</translation>
    </message>
    <message>
      <source>Leave out before</source>
      <translation>Pomiń przed</translation>
    </message>
    <message>
      <source>Leave out the sums that lack a part</source>
      <translation>Pomiń sumy, w których brakuje części</translation>
    </message>
    <message>
      <source>Leave these empty to estimate each freely, or write formulas such as (1 - theta) / 4.</source>
      <translation>Zostaw puste, aby oszacować każde swobodnie, albo wpisz wzory, np. (1 - theta) / 4.</translation>
    </message>
    <message>
      <source>Left out as a row of totals.</source>
      <translation>Pominięto jako wiersz sum.</translation>
    </message>
    <message>
      <source>Left out as a row of units.</source>
      <translation>Pominięto jako wiersz jednostek.</translation>
    </message>
    <message>
      <source>Left out as a title or notes above the table.</source>
      <translation>Pominięto jako tytuł lub uwagi nad tabelą.</translation>
    </message>
    <message>
      <source>Left out as empty.</source>
      <translation>Pominięto jako puste.</translation>
    </message>
    <message>
      <source>Left out as missing</source>
      <translation>Pominięte braki</translation>
    </message>
    <message>
      <source>Left out as notes under the table.</source>
      <translation>Pominięto jako uwagi pod tabelą.</translation>
    </message>
    <message>
      <source>Left out because it has no row before it.</source>
      <translation>Pominięto, bo nie ma poprzedniego wiersza.</translation>
    </message>
    <message>
      <source>Left out because its weight is 0.</source>
      <translation>Pominięto, bo waga wynosi 0.</translation>
    </message>
    <message>
      <source>Left out by the condition {where}.</source>
      <translation>Pominięto z powodu warunku {where}.</translation>
    </message>
    <message>
      <source>Left out for a missing value in “{column}”.</source>
      <translation>Pominięto z powodu braku danych w kolumnie „{column}”.</translation>
    </message>
    <message>
      <source>Left out for a missing value: {count}.</source>
      <translation>Pominięte z powodu braku danych: {count}.</translation>
    </message>
    <message>
      <source>Left out where the events have too few distinct times for the knots: {names}.</source>
      <translation>Pominięto tam, gdzie zdarzenia mają za mało różnych czasów dla węzłów: {names}.</translation>
    </message>
    <message>
      <source>Left out: {reason}</source>
      <translation>Pominięto: {reason}</translation>
    </message>
    <message>
      <source>Length of a cycle</source>
      <translation>Długość cyklu</translation>
    </message>
    <message>
      <source>Length of a step</source>
      <translation>Długość kroku</translation>
    </message>
    <message>
      <source>Length of the period</source>
      <translation>Długość okresu</translation>
    </message>
    <message>
      <source>Length of time</source>
      <translation>Długość czasu</translation>
    </message>
    <message>
      <source>Less</source>
      <translation>Mniej</translation>
    </message>
    <message>
      <source>Less its cost</source>
      <translation>Po odjęciu kosztu</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Lekcja</translation>
    </message>
    <message>
      <source>Lesson {number}: {title}</source>
      <translation>Lekcja {number}: {title}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Lekcje</translation>
    </message>
    <message>
      <source>Let Calibrant choose the method</source>
      <translation>Niech Calibrant wybierze metodę</translation>
    </message>
    <message>
      <source>Let the strategies change the past</source>
      <translation>Pozwól strategiom zmieniać przeszłość</translation>
    </message>
    <message>
      <source>Let this parameter change in time.</source>
      <translation>Pozwól, by ten parametr zmieniał się w czasie.</translation>
    </message>
    <message>
      <source>Lets the effect of a category change with time. For a spline, it is the slope that differs.</source>
      <translation>Pozwala, by efekt kategorii zmieniał się w czasie. W splajnie różni się nachylenie.</translation>
    </message>
    <message>
      <source>Letter case</source>
      <translation>Wielkość liter</translation>
    </message>
    <message>
      <source>Leukaemia remission</source>
      <translation>Remisja białaczki</translation>
    </message>
    <message>
      <source>Level of {name}</source>
      <translation>Poziom dla {name}</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>Poziomy</translation>
    </message>
    <message>
      <source>Life table</source>
      <translation>Tablica trwania życia</translation>
    </message>
    <message>
      <source>Life years</source>
      <translation>Lata życia</translation>
    </message>
    <message>
      <source>Life years are the time in {states}.</source>
      <translation>Lata życia to czas w: {states}.</translation>
    </message>
    <message>
      <source>Like a count seen before: the larger the weights, the surer the prior.</source>
      <translation>Jak wcześniej widziane liczebności: im większe wagi, tym pewniejszy rozkład a priori.</translation>
    </message>
    <message>
      <source>Likelihood</source>
      <translation>Wiarygodność</translation>
    </message>
    <message>
      <source>Limit of measurement</source>
      <translation>Granica oznaczalności</translation>
    </message>
    <message>
      <source>Line {line} has a positive at age 0, which nobody can be in this model. Say that ages are in whole years, or leave out the youngest.</source>
      <translation>W wierszu {line} jest wynik dodatni w wieku 0, co w tym modelu jest niemożliwe. Wskaż, że wiek jest w pełnych latach, albo pomiń najmłodszych.</translation>
    </message>
    <message>
      <source>Line {line} of “{file}” has {found} cells, but the header on line {header} has {expected}. Put quotes around any cell that holds the separator, and write NA for a missing value. If the table is misread, change “Separator” or “Column names”.</source>
      <translation>W wierszu {line} pliku „{file}” liczba komórek to {found}, a w nagłówku w wierszu {header} to {expected}. Ujmij w cudzysłów komórki zawierające separator, a brak danych zapisz jako NA. Jeśli tabela jest źle odczytana, zmień „Separator” lub „Nazwy kolumn”.</translation>
    </message>
    <message>
      <source>Line {line} of “{file}” has {found} cells, but the header on line {header} has {expected}. Put quotes around any cell that holds the separator, and write NA for a missing value. If the table is misread, give `separator` or `header` in its entry under [data].</source>
      <translation>W wierszu {line} pliku „{file}” liczba komórek to {found}, a w nagłówku w wierszu {header} to {expected}. Ujmij w cudzysłów komórki zawierające separator, a brak danych zapisz jako NA. Jeśli tabela jest źle odczytana, podaj `separator` lub `header` w jej wpisie w [data].</translation>
    </message>
    <message>
      <source>Linear regression</source>
      <translation>Regresja liniowa</translation>
    </message>
    <message>
      <source>Linear, logistic, Poisson and more, with categories, interactions and groups.</source>
      <translation>Liniowa, logistyczna, Poissona i inne, z kategoriami, interakcjami i grupami.</translation>
    </message>
    <message>
      <source>Lines are means, and bands hold 95% of the draws.</source>
      <translation>Linie to średnie, a pasma obejmują 95% losowań.</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Funkcja wiążąca</translation>
    </message>
    <message>
      <source>List of runs</source>
      <translation>Lista przebiegów</translation>
    </message>
    <message>
      <source>List the columns that the simulator writes under “Outputs”.</source>
      <translation>W polu „Wyjścia” wymień kolumny, które zapisuje symulator.</translation>
    </message>
    <message>
      <source>List the columns that the simulator writes under “outputs”.</source>
      <translation>Wymień w „outputs” kolumny, które zapisuje symulator.</translation>
    </message>
    <message>
      <source>List where the force of infection changes, with commas between, such as {example}.</source>
      <translation>Wypisz po przecinku, gdzie zmienia się siła zakażenia, np. {example}.</translation>
    </message>
    <message>
      <source>Location</source>
      <translation>Miejsce</translation>
    </message>
    <message>
      <source>Log &amp;x axis</source>
      <translation>Logarytmiczna oś &amp;x</translation>
    </message>
    <message>
      <source>Log &amp;y axis</source>
      <translation>Logarytmiczna oś &amp;y</translation>
    </message>
    <message>
      <source>Log evidence</source>
      <translation>Log wiar. brzegowej</translation>
    </message>
    <message>
      <source>Log suits a rate or a ratio, and logit a proportion near 0 or 1.</source>
      <translation>Log pasuje do współczynnika lub ilorazu, a logit do odsetka bliskiego 0 lub 1.</translation>
    </message>
    <message>
      <source>Log-likelihood</source>
      <translation>Log-wiarygodność</translation>
    </message>
    <message>
      <source>Log-logistic: time ratios</source>
      <translation>Log-logistyczny: ilorazy czasów</translation>
    </message>
    <message>
      <source>Log-normal: time ratios</source>
      <translation>Log-normalny: ilorazy czasów</translation>
    </message>
    <message>
      <source>Logistic regression: how the odds of a birth under 2.5 kg depend on the mother's age, weight, smoking and blood pressure. 189 births at Baystate Medical Center in 1986, from Hosmer and Lemeshow (1989), Applied Logistic Regression, as given in R's MASS package.</source>
      <translation>Regresja logistyczna: jak szansa urodzenia dziecka poniżej 2,5 kg zależy od wieku, masy ciała, palenia i ciśnienia krwi matki. 189 porodów w Baystate Medical Center w 1986 r.; Hosmer i Lemeshow (1989), Applied Logistic Regression, według pakietu MASS dla R.</translation>
    </message>
    <message>
      <source>Look for mistaken rows, or try another distribution.</source>
      <translation>Poszukaj błędnych wierszy albo spróbuj innego rozkładu.</translation>
    </message>
    <message>
      <source>Looking for other optima</source>
      <translation>Szukanie innych optimów</translation>
    </message>
    <message>
      <source>Looking for other optima: start {number} of {total}</source>
      <translation>Szukanie innych optimów: start {number} z {total}</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>Dolna</translation>
    </message>
    <message>
      <source>Low birth weight</source>
      <translation>Niska masa urodzeniowa</translation>
    </message>
    <message>
      <source>Lower end</source>
      <translation>Dolny koniec</translation>
    </message>
    <message>
      <source>MCSE</source>
      <translation>MCSE</translation>
    </message>
    <message>
      <source>Machine-translated, and not yet checked by a speaker.</source>
      <translation>Tłumaczenie maszynowe, jeszcze niesprawdzone przez osobę znającą język.</translation>
    </message>
    <message>
      <source>Made with Calibrant {version} on {date}</source>
      <translation>Utworzono w programie Calibrant {version}, {date}</translation>
    </message>
    <message>
      <source>Make comparator</source>
      <translation>Jako komparator</translation>
    </message>
    <message>
      <source>Make inputs of the typed numbers</source>
      <translation>Zamień wpisane liczby na dane wejściowe</translation>
    </message>
    <message>
      <source>Make it a constant</source>
      <translation>Zamień na stałą</translation>
    </message>
    <message>
      <source>Make it a parameter, which starts from this value.</source>
      <translation>Zamień na parametr, który startuje od tej wartości.</translation>
    </message>
    <message>
      <source>Make it a parameter. Its prior is on the Priors page.</source>
      <translation>Zamień na parametr. Jego rozkład jest na stronie A priori.</translation>
    </message>
    <message>
      <source>Make uncertain</source>
      <translation>Dodaj niepewność</translation>
    </message>
    <message>
      <source>Make {date} time 0</source>
      <translation>Ustaw {date} jako chwilę 0</translation>
    </message>
    <message>
      <source>Make {name} a constant</source>
      <translation>Zamień {name} na stałą</translation>
    </message>
    <message>
      <source>Make {name} uncertain</source>
      <translation>Nadaj niepewność: {name}</translation>
    </message>
    <message>
      <source>Many peaks</source>
      <translation>Wiele szczytów</translation>
    </message>
    <message>
      <source>Markov cohort</source>
      <translation>Kohorta Markowa</translation>
    </message>
    <message>
      <source>Maximise</source>
      <translation>Maksymalizuj</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Średnia</translation>
    </message>
    <message>
      <source>Mean and sd</source>
      <translation>Średnia i SD</translation>
    </message>
    <message>
      <source>Mean delay</source>
      <translation>Średnie opóźnienie</translation>
    </message>
    <message>
      <source>Mean generation time</source>
      <translation>Średni czas generacji</translation>
    </message>
    <message>
      <source>Mean of {name}</source>
      <translation>Średnia {name}</translation>
    </message>
    <message>
      <source>Mean to {time}</source>
      <translation>Średnia do {time}</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Znaczenie</translation>
    </message>
    <message>
      <source>Meaning of {name}</source>
      <translation>Znaczenie {name}</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Miara</translation>
    </message>
    <message>
      <source>Measure something more</source>
      <translation>Zmierz coś jeszcze</translation>
    </message>
    <message>
      <source>Measures {name} as</source>
      <translation>Mierzy {name} jako</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Median time</source>
      <translation>Mediana czasu</translation>
    </message>
    <message>
      <source>Mend the model first.</source>
      <translation>Najpierw popraw model.</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>Komunikat</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Metoda</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>Metody</translation>
    </message>
    <message>
      <source>Metropolis</source>
      <translation>Metropolis</translation>
    </message>
    <message>
      <source>Metropolis-Hastings</source>
      <translation>Metropolis-Hastings</translation>
    </message>
    <message>
      <source>Misfit</source>
      <translation>Niedopasowanie</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Braki</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>Braki danych</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Błąd</translation>
    </message>
    <message>
      <source>Mistaking one for another gives a wrong answer, so nothing is assumed.</source>
      <translation>Pomylenie ich daje błędny wynik, więc niczego się nie zakłada.</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>Moda</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Model</translation>
    </message>
    <message>
      <source>Monday's report may include the weekend, or the weekend's counts may be missing.</source>
      <translation>Poniedziałkowy raport może obejmować weekend albo danych z weekendu może brakować.</translation>
    </message>
    <message>
      <source>Monte Carlo error</source>
      <translation>Błąd Monte Carlo</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Więcej</translation>
    </message>
    <message>
      <source>More about target {number}</source>
      <translation>Więcej o celu {number}</translation>
    </message>
    <message>
      <source>More about {name}</source>
      <translation>Więcej o {name}</translation>
    </message>
    <message>
      <source>More files</source>
      <translation>Dodatkowe pliki</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>Więcej ustawień</translation>
    </message>
    <message>
      <source>Most doublings</source>
      <translation>Limit podwojeń</translation>
    </message>
    <message>
      <source>Most halvings</source>
      <translation>Limit połowień</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Przenieś</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>W dół</translation>
    </message>
    <message>
      <source>Move the strategies to after the data</source>
      <translation>Przesuń strategie na czas po danych</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>W górę</translation>
    </message>
    <message>
      <source>Moving one changes the model. Undo takes it back.</source>
      <translation>Przesunięcie zmienia model. Można je cofnąć.</translation>
    </message>
    <message>
      <source>My own formula</source>
      <translation>Własny wzór</translation>
    </message>
    <message>
      <source>My own log-likelihood for each row</source>
      <translation>Własna log-wiarygodność każdego wiersza</translation>
    </message>
    <message>
      <source>NA, etc.</source>
      <translation>NA itp.</translation>
    </message>
    <message>
      <source>NUTS</source>
      <translation>NUTS</translation>
    </message>
    <message>
      <source>Naive score</source>
      <translation>Wynik naiwny</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nazwa</translation>
    </message>
    <message>
      <source>Name a Python file and a function in it, as in “model.py:simulate”.</source>
      <translation>Podaj plik Pythona i funkcję w nim, np. „model.py:simulate”.</translation>
    </message>
    <message>
      <source>Name at least two states, with commas between them.</source>
      <translation>Podaj co najmniej dwa stany, oddzielone przecinkami.</translation>
    </message>
    <message>
      <source>Name of {name}</source>
      <translation>Nazwa: {name}</translation>
    </message>
    <message>
      <source>Name the strategies, and give costs and utilities to states and flows. A model with no targets needs no run.</source>
      <translation>Nazwij strategie oraz nadaj stanom i przepływom koszty i użyteczności. Model bez celów nie wymaga przebiegu.</translation>
    </message>
    <message>
      <source>Narrows a population of parameter sets over generations, by how close their simulated data come.</source>
      <translation>Z pokolenia na pokolenie zawęża populację zestawów parametrów według bliskości ich symulowanych danych.</translation>
    </message>
    <message>
      <source>Neither costs nor effects were discounted.</source>
      <translation>Nie dyskontowano ani kosztów, ani efektów.</translation>
    </message>
    <message>
      <source>Nelder-Mead</source>
      <translation>Nelder-Mead</translation>
    </message>
    <message>
      <source>Net benefit</source>
      <translation>Korzyść netto</translation>
    </message>
    <message>
      <source>Net benefit against the comparator</source>
      <translation>Korzyść netto względem komparatora</translation>
    </message>
    <message>
      <source>Net gain</source>
      <translation>Zysk netto</translation>
    </message>
    <message>
      <source>New cases in each unit of time, when the model starts.</source>
      <translation>Nowe przypadki na jednostkę czasu na początku modelu.</translation>
    </message>
    <message>
      <source>New infections are not in proportion to the infected when those are few, so this model has no R0.</source>
      <translation>Gdy zakażonych jest niewielu, nowe zakażenia nie są do nich proporcjonalne, więc ten model nie ma R0.</translation>
    </message>
    <message>
      <source>New rows against the last run’s predictions</source>
      <translation>Nowe wiersze na tle przewidywań poprzedniego przebiegu</translation>
    </message>
    <message>
      <source>New, from a data file…</source>
      <translation>Nowy, z pliku danych…</translation>
    </message>
    <message>
      <source>New, from a template</source>
      <translation>Nowy, z szablonu</translation>
    </message>
    <message>
      <source>New, from pasted cells</source>
      <translation>Nowy, z wklejonych komórek</translation>
    </message>
    <message>
      <source>Newton</source>
      <translation>Newton</translation>
    </message>
    <message>
      <source>Newton's method</source>
      <translation>Metoda Newtona</translation>
    </message>
    <message>
      <source>Newton’s method (Nocedal and Wright 2006)</source>
      <translation>metodę Newtona (Nocedal i Wright 2006)</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Dalej</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>Następna lekcja</translation>
    </message>
    <message>
      <source>Next: fit the model</source>
      <translation>Dalej: dopasuj model</translation>
    </message>
    <message>
      <source>Next: the decision</source>
      <translation>Dalej: decyzja</translation>
    </message>
    <message>
      <source>Next: the model</source>
      <translation>Dalej: model</translation>
    </message>
    <message>
      <source>Next: the priors</source>
      <translation>Dalej: rozkłady a priori</translation>
    </message>
    <message>
      <source>Next: the targets</source>
      <translation>Dalej: cele</translation>
    </message>
    <message>
      <source>No arrow into the infected states depends on them, so they cause no infections. Count every state that carries the infection as infected, latent ones too.</source>
      <translation>Żadna strzałka wiodąca do stanów zakażenia od nich nie zależy, więc nie wywołują one zakażeń. Uznaj za stan zakażenia każdy stan, który je przenosi, także utajony.</translation>
    </message>
    <message>
      <source>No arrow leaves “{state}”, so an infection there would never end. Is it an infected state?</source>
      <translation>Ze stanu „{state}” nie wychodzi żadna strzałka, więc zakażenie nigdy by się tam nie kończyło. Czy to stan zakażenia?</translation>
    </message>
    <message>
      <source>No data inform {names}, whose distributions are still the wide ones of a new model. Give each a distribution from your evidence, or make it a constant.</source>
      <translation>Żadne dane nie informują o: {names}. Ich rozkłady są nadal szerokie, jak w nowym modelu. Nadaj każdemu rozkład oparty na dowodach albo zmień go w stałą.</translation>
    </message>
    <message>
      <source>No discount rate was applied to “{name}”, which was taken as its expression gives it.</source>
      <translation>Do „{name}” nie zastosowano stopy dyskontowej; przyjęto wartość wynikającą z wyrażenia.</translation>
    </message>
    <message>
      <source>No distribution has this covariance: it leaves “{name}” no variance of its own. Check the entries, and give them with all their digits.</source>
      <translation>Żaden rozkład nie ma takiej kowariancji: „{name}” nie ma w niej własnej wariancji. Sprawdź wartości i podaj je ze wszystkimi cyframi.</translation>
    </message>
    <message>
      <source>No draw of this run is possible under the new prior, so it needs a new run.</source>
      <translation>Żadne losowanie z tego przebiegu nie jest możliwe przy nowym rozkładzie a priori, więc potrzebny jest nowy przebieg.</translation>
    </message>
    <message>
      <source>No extrapolated hazard is below the target’s least hazard, that of the general population.</source>
      <translation>Żaden ekstrapolowany hazard nie jest niższy niż najmniejszy hazard celu, czyli hazard populacji ogólnej.</translation>
    </message>
    <message>
      <source>No extrapolated hazard will be below that of the general population. The fit is unchanged.</source>
      <translation>Żaden ekstrapolowany hazard nie będzie niższy niż w populacji ogólnej. Dopasowanie się nie zmienia.</translation>
    </message>
    <message>
      <source>No input has a distribution, so the results show no uncertainty.</source>
      <translation>Żadna dana wejściowa nie ma rozkładu, więc wyniki nie pokazują niepewności.</translation>
    </message>
    <message>
      <source>No input has a range.</source>
      <translation>Żadna dana wejściowa nie ma zakresu.</translation>
    </message>
    <message>
      <source>No line names the columns, so they are called V1, V2 and so on.</source>
      <translation>Żadna linia nie podaje nazw kolumn, więc nazywają się V1, V2 itd.</translation>
    </message>
    <message>
      <source>No misfit was found.</source>
      <translation>Nie stwierdzono niedopasowania.</translation>
    </message>
    <message>
      <source>No miss was found for {names}.</source>
      <translation>Nie znaleziono rozbieżności dla: {names}.</translation>
    </message>
    <message>
      <source>No one target with a distribution is called “{name}”. Write its name in quotes. {hint}</source>
      <translation>Nie ma dokładnie jednego celu z rozkładem o nazwie „{name}”. Napisz jego nazwę w cudzysłowie. {hint}</translation>
    </message>
    <message>
      <source>No parameter has a prior, so the likelihood was maximised ({method}).</source>
      <translation>Żaden parametr nie ma rozkładu a priori, więc zmaksymalizowano wiarygodność ({method}).</translation>
    </message>
    <message>
      <source>No parameter set was found at which the data are possible. Give a start, or narrower priors.</source>
      <translation>Nie znaleziono zestawu parametrów, przy którym dane są możliwe. Podaj punkt startowy lub węższe rozkłady a priori.</translation>
    </message>
    <message>
      <source>No particle could have given what was observed at time {time:g} ({targets}).</source>
      <translation>Żadna cząstka nie mogła dać tego, co zaobserwowano w chwili {time:g} ({targets}).</translation>
    </message>
    <message>
      <source>No particle could have given what was observed at time {time:g} ({targets}). If that observation has some error, give its target a distribution.</source>
      <translation>Żadna cząstka nie mogła dać tego, co zaobserwowano w chwili {time:g} ({targets}). Jeśli ta obserwacja jest obarczona błędem, nadaj jej celowi rozkład.</translation>
    </message>
    <message>
      <source>No prior</source>
      <translation>Bez rozkładu</translation>
    </message>
    <message>
      <source>No rate, and no target with a time, uses “{name}”, so a change in time would have no effect.</source>
      <translation>Żadne tempo ani żaden cel z czasem nie używa „{name}”, więc zmiana w czasie nic by nie dała.</translation>
    </message>
    <message>
      <source>No row has a row before it. The first only starts the count.</source>
      <translation>Żaden wiersz nie ma wiersza przed sobą. Pierwszy tylko rozpoczyna liczenie.</translation>
    </message>
    <message>
      <source>No row has a value in all of these columns: {columns}.</source>
      <translation>Żaden wiersz nie ma wartości we wszystkich tych kolumnach: {columns}.</translation>
    </message>
    <message>
      <source>No row of this group has all the values that the least hazard needs.</source>
      <translation>Żaden wiersz tej grupy nie ma wszystkich wartości potrzebnych do najmniejszego hazardu.</translation>
    </message>
    <message>
      <source>No row of “{table}” has “{label}” in the column “{column}”. {hint}</source>
      <translation>Żaden wiersz tabeli „{table}” nie ma „{label}” w kolumnie „{column}”. {hint}</translation>
    </message>
    <message>
      <source>No row of “{table}” passes this condition.</source>
      <translation>Żaden wiersz tabeli „{table}” nie spełnia tego warunku.</translation>
    </message>
    <message>
      <source>No states: the model is a formula</source>
      <translation>Bez stanów: model jest wzorem</translation>
    </message>
    <message>
      <source>No table has a column called “{name}”. {hint}</source>
      <translation>Żadna tabela nie ma kolumny „{name}”. {hint}</translation>
    </message>
    <message>
      <source>No target bears on {names}. Its value here is only its start; a decision draws it from its prior.</source>
      <translation>Żaden cel nie dotyczy {names}. Podana wartość to tylko wartość startowa; decyzja losuje ją z rozkładu a priori.</translation>
    </message>
    <message>
      <source>No target informs {names}: the draws come from the prior.</source>
      <translation>Żaden cel nie niesie informacji o {names}: losowania pochodzą z rozkładu a priori.</translation>
    </message>
    <message>
      <source>No target informs “{name}”, and it has no prior to draw from. Give it one, or make it a constant.</source>
      <translation>Żaden cel nie niesie informacji o „{name}” i brak rozkładu a priori do losowania. Podaj go albo zamień parametr na stałą.</translation>
    </message>
    <message>
      <source>No target is a series of observations in time, so there is nothing to forecast.</source>
      <translation>Żaden cel nie jest szeregiem obserwacji w czasie, więc nie ma czego prognozować.</translation>
    </message>
    <message>
      <source>No value is left between the bounds and the prior: from {lower:g} to {upper:g}.</source>
      <translation>Granice i rozkład a priori nie zostawiają żadnej wartości: od {lower:g} do {upper:g}.</translation>
    </message>
    <message>
      <source>No {name} distribution was found with q025 = {low:g} and q975 = {high:g}. Give its mean and sd instead.</source>
      <translation>Nie znaleziono rozkładu {name} z q025 = {low:g} i q975 = {high:g}. Podaj zamiast tego średnią i odchylenie standardowe.</translation>
    </message>
    <message>
      <source>No-U-Turn sampler</source>
      <translation>Próbnik No-U-Turn</translation>
    </message>
    <message>
      <source>None of the sizes tried is worth its cost.</source>
      <translation>Żadna ze sprawdzonych wielkości nie jest warta swojego kosztu.</translation>
    </message>
    <message>
      <source>None of the {draws:,} parameter sets could have produced the data.</source>
      <translation>Żaden z zestawów parametrów ({draws:,}) nie mógł dać tych danych.</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>Jeszcze brak</translation>
    </message>
    <message>
      <source>Not converged: after {iterations} iterations no step goes uphill, although the gradient is not zero.</source>
      <translation>Brak zbieżności: po iteracji {iterations} żaden krok nie prowadzi w górę, choć gradient nie jest zerowy.</translation>
    </message>
    <message>
      <source>Not converged: after {iterations} iterations the matrix has no inverse, and the safeguard is off.</source>
      <translation>Brak zbieżności: po iteracji {iterations} macierz jest nieodwracalna, a zabezpieczenie jest wyłączone.</translation>
    </message>
    <message>
      <source>Not converged: after {iterations} iterations the model's derivatives are not finite.</source>
      <translation>Brak zbieżności: po iteracji {iterations} pochodne modelu nie są skończone.</translation>
    </message>
    <message>
      <source>Not converged: the budget of model runs was spent after {iterations} iterations.</source>
      <translation>Brak zbieżności: budżet obliczeń modelu wyczerpał się w iteracji {iterations}.</translation>
    </message>
    <message>
      <source>Not converged: the limit of {iterations} iterations was reached.</source>
      <translation>Brak zbieżności: osiągnięto limit iteracji ({iterations}).</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Uwaga</translation>
    </message>
    <message>
      <source>Nothing in this model changes with time.</source>
      <translation>Nic w tym modelu nie zmienia się w czasie.</translation>
    </message>
    <message>
      <source>Nothing in this model happens at a set time. First let a parameter change at a date.</source>
      <translation>W tym modelu nic nie dzieje się w ustalonym czasie. Najpierw pozwól parametrowi zmienić się w jakimś dniu.</translation>
    </message>
    <message>
      <source>Nothing is called “{name}”. {hint}</source>
      <translation>Nic nie nazywa się „{name}”. {hint}</translation>
    </message>
    <message>
      <source>Nothing is chosen under “Time is counted in”, so time is taken to be in years, for discounting and for costs and utilities.</source>
      <translation>W polu „Czas jest liczony” nic nie wybrano, więc przyjęto czas w latach: dla dyskontowania oraz kosztów i użyteczności.</translation>
    </message>
    <message>
      <source>Nothing to choose from: type it in</source>
      <translation>Brak opcji do wyboru: wpisz ręcznie</translation>
    </message>
    <message>
      <source>Nothing to draw here</source>
      <translation>Nie ma tu czego rysować</translation>
    </message>
    <message>
      <source>Nothing was found. Try fewer words; the help is in English.</source>
      <translation>Nic nie znaleziono. Użyj mniej słów; pomoc jest po angielsku.</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>Teraz</translation>
    </message>
    <message>
      <source>Now outside the last run’s 95% interval: {names}.</source>
      <translation>Teraz poza przedziałem 95% z poprzedniego przebiegu: {names}.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Numer</translation>
    </message>
    <message>
      <source>Numbers are read like “{cell}”, which is {value}.</source>
      <translation>Liczby są czytane tak jak „{cell}”, czyli {value}.</translation>
    </message>
    <message>
      <source>Numbers at risk</source>
      <translation>Liczby narażonych</translation>
    </message>
    <message>
      <source>Numbers that are taken as known.</source>
      <translation>Liczby uznane za znane.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Observation error</source>
      <translation>Błąd obserwacji</translation>
    </message>
    <message>
      <source>Observation error was left out of the simulations. The draws then shrink towards the best fit, not towards the posterior.</source>
      <translation>W symulacjach pominięto błąd obserwacji. Losowania skupiają się wtedy wokół najlepszego dopasowania, a nie rozkładu a posteriori.</translation>
    </message>
    <message>
      <source>Observed</source>
      <translation>Obserwacja</translation>
    </message>
    <message>
      <source>Odds ratio</source>
      <translation>Iloraz szans</translation>
    </message>
    <message>
      <source>Of</source>
      <translation>Dotyczy</translation>
    </message>
    <message>
      <source>Of the new rows, {within:,} of {count:,} fell within the 95% band that the last run predicted; {above:,} fell above it, and {below:,} below.</source>
      <translation>Nowe wiersze w paśmie 95% przewidzianym przez poprzedni przebieg: {within:,} z {count:,}; powyżej: {above:,}, poniżej: {below:,}.</translation>
    </message>
    <message>
      <source>Of the sizes tried, {size:,} people gains most.</source>
      <translation>Spośród sprawdzonych wielkości najwięcej daje {size:,}.</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Wyłączony</translation>
    </message>
    <message>
      <source>Oil spills</source>
      <translation>Wycieki ropy</translation>
    </message>
    <message>
      <source>On average over the draws:</source>
      <translation>Średnio po losowaniach:</translation>
    </message>
    <message>
      <source>On log axes, proportional hazards give parallel lines, and a Weibull a straight one.</source>
      <translation>Na osiach logarytmicznych proporcjonalne hazardy dają linie równoległe, a rozkład Weibulla — prostą.</translation>
    </message>
    <message>
      <source>On the strategy</source>
      <translation>W strategii</translation>
    </message>
    <message>
      <source>On: fit to it</source>
      <translation>Włączony: dopasuj</translation>
    </message>
    <message>
      <source>One chain has no other to be compared with, so R-hat is not available.</source>
      <translation>Jednego łańcucha nie ma z czym porównać, więc nie da się podać R-hat.</translation>
    </message>
    <message>
      <source>One input at a time moves over its range, so correlations between them are ignored here.</source>
      <translation>Dane zmieniają się w swoich zakresach pojedynczo, więc korelacje między nimi są tu pominięte.</translation>
    </message>
    <message>
      <source>One jump for each row, whose columns the time and the amounts may name.</source>
      <translation>Jeden skok na wiersz; czas i ilości mogą korzystać z jego kolumn.</translation>
    </message>
    <message>
      <source>One of the settings under “More” does not apply to this “Kind of data”.</source>
      <translation>Jedno z ustawień pod „Więcej” nie pasuje do wyboru w polu „Rodzaj danych”.</translation>
    </message>
    <message>
      <source>One parameter and four counts: the place to watch Newton's method, Fisher scoring and BFGS climb. 197 animals fall into four classes, whose probabilities depend on how closely two genes are linked. Counts from Dempster, Laird and Rubin (1977).</source>
      <translation>Jeden parametr i cztery liczebności: tu widać, jak wspinają się metoda Newtona, scoring Fishera i BFGS. 197 zwierząt dzieli się na cztery klasy, których prawdopodobieństwa zależą od siły sprzężenia dwóch genów. Liczebności: Dempster, Laird i Rubin (1977).</translation>
    </message>
    <message>
      <source>One pass of a filter with {particles:,} particles, at the estimates. The courses that last to the end descend from {founders:,} of those that began.</source>
      <translation>Jedno przejście filtru (cząstki: {particles:,}) przy oszacowaniach. Przebiegi trwające do końca pochodzą od {founders:,} spośród początkowych.</translation>
    </message>
    <message>
      <source>One run at the starting values took {seconds} s.</source>
      <translation>Jedno uruchomienie dla wartości startowych trwało {seconds} s.</translation>
    </message>
    <message>
      <source>One step before the first row of data. Leave it empty to estimate it.</source>
      <translation>Krok przed pierwszym wierszem danych. Zostaw puste, aby oszacować.</translation>
    </message>
    <message>
      <source>One survey cannot tell a change with age from a change over the years.</source>
      <translation>Jedno badanie nie odróżni zmiany z wiekiem od zmiany z biegiem lat.</translation>
    </message>
    <message>
      <source>One value for each level of a column, used as z[school].</source>
      <translation>Jedna wartość dla każdego poziomu kolumny, używana jako z[school].</translation>
    </message>
    <message>
      <source>One with a distribution is drawn afresh, unless a target informs it.</source>
      <translation>Te z rozkładem są losowane od nowa, chyba że informuje o nich cel.</translation>
    </message>
    <message>
      <source>One-way sensitivity</source>
      <translation>Jednokierunkowa analiza wrażliwości</translation>
    </message>
    <message>
      <source>Only Poisson, negative binomial and binomial counts can be corrected for late reports.</source>
      <translation>Poprawkę na spóźnione zgłoszenia można stosować tylko do liczb o rozkładzie Poissona, ujemnym dwumianowym lub dwumianowym.</translation>
    </message>
    <message>
      <source>Only a Markov cohort with a horizon has transition matrices.</source>
      <translation>Macierze przejść ma tylko kohorta Markowa z horyzontem.</translation>
    </message>
    <message>
      <source>Only a leaf can go on in a state. Give the state to this node’s branches.</source>
      <translation>Tylko liść można kontynuować w stanie. Nadaj stan gałęziom tego węzła.</translation>
    </message>
    <message>
      <source>Only a model that moves in cycles has a length of step.</source>
      <translation>Tylko model liczony w cyklach ma długość kroku.</translation>
    </message>
    <message>
      <source>Only a run of sir, search, imis or imis-moment can be continued with this method.</source>
      <translation>Tą metodą można kontynuować tylko przebieg sir, search, imis lub imis-moment.</translation>
    </message>
    <message>
      <source>Only one branch of a chance node can take the rest. Give this one a probability.</source>
      <translation>Tylko jedna gałąź węzła losowego może wziąć resztę. Podaj prawdopodobieństwo tej gałęzi.</translation>
    </message>
    <message>
      <source>Only one column can name the regions, and these do: {columns}.</source>
      <translation>Regiony może nazywać tylko jedna kolumna, a robią to te: {columns}.</translation>
    </message>
    <message>
      <source>Only some cases are reported: estimate the share</source>
      <translation>Zgłaszana jest część przypadków: oszacuj ją</translation>
    </message>
    <message>
      <source>Only values that meet these are considered.</source>
      <translation>Brane są pod uwagę tylko wartości, które je spełniają.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Otwórz</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>O&amp;statnio otwierane</translation>
    </message>
    <message>
      <source>Open a lesson</source>
      <translation>Otwórz lekcję</translation>
    </message>
    <message>
      <source>Open a project</source>
      <translation>Otwieranie projektu</translation>
    </message>
    <message>
      <source>Open a project…</source>
      <translation>Otwórz projekt…</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>Otwieranie tabeli</translation>
    </message>
    <message>
      <source>Open a table…</source>
      <translation>Otwórz tabelę…</translation>
    </message>
    <message>
      <source>Open or build the project for this step first.</source>
      <translation>Najpierw otwórz lub zbuduj projekt do tego kroku.</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>Otwieranie {name}…</translation>
    </message>
    <message>
      <source>Optimisation stage</source>
      <translation>Etap optymalizacji</translation>
    </message>
    <message>
      <source>Or start from nothing</source>
      <translation>Albo zacznij od zera</translation>
    </message>
    <message>
      <source>Or, to have it begin after the targets, give a time after {time} under “Changes act from”.</source>
      <translation>Albo, aby zaczęła się po celach, podaj w polu „Zmiany działają od” czas po {time}.</translation>
    </message>
    <message>
      <source>Or, to have it begin after the targets, set “from” to a time after {time}.</source>
      <translation>Albo, aby zaczynała się po celach, ustaw „from” na czas późniejszy niż {time}.</translation>
    </message>
    <message>
      <source>Order of levels</source>
      <translation>Kolejność poziomów</translation>
    </message>
    <message>
      <source>Other cost</source>
      <translation>Inny koszt</translation>
    </message>
    <message>
      <source>Other effect</source>
      <translation>Inny efekt</translation>
    </message>
    <message>
      <source>Other starts found {count} lower optima; the best is {drop:.3g} below this one.</source>
      <translation>Inne starty znalazły niższe optima ({count}); najlepsze leży o {drop:.3g} niżej od tego.</translation>
    </message>
    <message>
      <source>Other strategies</source>
      <translation>Inne strategie</translation>
    </message>
    <message>
      <source>Other values of {names} fit exactly as well: {place}. The data cannot choose between them; bounds can. The standard errors describe the reported optimum only.</source>
      <translation>Inne wartości {names} pasują dokładnie tak samo dobrze: {place}. Dane nie mogą między nimi wybrać; granice mogą. Błędy standardowe opisują tylko podane optimum.</translation>
    </message>
    <message>
      <source>Out of</source>
      <translation>Spośród</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Wynik</translation>
    </message>
    <message>
      <source>Outcomes</source>
      <translation>Wyniki</translation>
    </message>
    <message>
      <source>Outcomes under each strategy</source>
      <translation>Wyniki każdej strategii</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>Wyjścia</translation>
    </message>
    <message>
      <source>Over {rows:,} later observations of “{target}”, the 95% bands held {coverage:.0%}. The weighted interval score was {ratio:.2g} times that of expecting no change; below 1 is better.</source>
      <translation>Spośród późniejszych obserwacji „{target}” ({rows:,}) pasma 95% objęły {coverage:.0%}. Stosunek ważonej oceny przedziałowej do oceny prognozy bez zmian to {ratio:.2g}; poniżej 1 oznacza lepiej.</translation>
    </message>
    <message>
      <source>Overall and progression-free survival need a target each.</source>
      <translation>Przeżycie całkowite i przeżycie wolne od progresji wymagają osobnych celów.</translation>
    </message>
    <message>
      <source>Overall survival</source>
      <translation>Przeżycie całkowite</translation>
    </message>
    <message>
      <source>Pack the project and its runs</source>
      <translation>Pakowanie projektu i jego przebiegów</translation>
    </message>
    <message>
      <source>Packed into {path}. Runs included: {count}.</source>
      <translation>Spakowano do {path}. Dołączone przebiegi: {count}.</translation>
    </message>
    <message>
      <source>Packed projects</source>
      <translation>Spakowane projekty</translation>
    </message>
    <message>
      <source>Packing…</source>
      <translation>Pakowanie…</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Strona {page} z {pages}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Strony</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Pary</translation>
    </message>
    <message>
      <source>Pairs of parameters</source>
      <translation>Pary parametrów</translation>
    </message>
    <message>
      <source>Pairwise ICER</source>
      <translation>ICER w parze</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>Parametr</translation>
    </message>
    <message>
      <source>Parameter across</source>
      <translation>Parametr na osi poziomej</translation>
    </message>
    <message>
      <source>Parameter up</source>
      <translation>Parametr na osi pionowej</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>Parametry</translation>
    </message>
    <message>
      <source>Parameters and their priors</source>
      <translation>Parametry i ich rozkłady a priori</translation>
    </message>
    <message>
      <source>Pareto k</source>
      <translation>k Pareto</translation>
    </message>
    <message>
      <source>Particle MCMC</source>
      <translation>Cząsteczkowe MCMC</translation>
    </message>
    <message>
      <source>Particle ML</source>
      <translation>Cząsteczkowa MNW</translation>
    </message>
    <message>
      <source>Particle maximum likelihood</source>
      <translation>Cząsteczkowa metoda największej wiarygodności</translation>
    </message>
    <message>
      <source>Particles</source>
      <translation>Cząstki</translation>
    </message>
    <message>
      <source>Partitioned survival</source>
      <translation>Podzielone przeżycie</translation>
    </message>
    <message>
      <source>Partitioned survival: is a drug that delays progression worth its price? The trial followed 480 patients for up to 42 months, and the decision needs 30 years. Compare the extrapolations on the Survival tab. The trial, the life table, the costs and the utilities are simulated or made up.</source>
      <translation>Model podzielonego przeżycia: czy lek opóźniający progresję jest wart swojej ceny? W badaniu obserwowano 480 pacjentów do 42 miesięcy, a decyzja wymaga 30 lat. Porównaj ekstrapolacje na karcie Przeżycie. Badanie, tablica trwania życia, koszty i użyteczności są symulowane lub wymyślone.</translation>
    </message>
    <message>
      <source>Partitioned survival: the share in each state is read from the curves, not from the arrows.</source>
      <translation>Model podzielonego przeżycia: udział w każdym stanie odczytuje się z krzywych, a nie ze strzałek.</translation>
    </message>
    <message>
      <source>Paste a table</source>
      <translation>Wklej tabelę</translation>
    </message>
    <message>
      <source>Paste the covariance</source>
      <translation>Wklej kowariancję</translation>
    </message>
    <message>
      <source>Paths over the {height}</source>
      <translation>Ścieżki: {height}</translation>
    </message>
    <message>
      <source>Patients</source>
      <translation>Pacjenci</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Wstrzymaj</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Wstrzymano</translation>
    </message>
    <message>
      <source>People</source>
      <translation>Osoby</translation>
    </message>
    <message>
      <source>People are counted</source>
      <translation>Osoby są liczone</translation>
    </message>
    <message>
      <source>People are counted at the “start”, at the “end”, or by the “trapezoid” rule.</source>
      <translation>Osoby liczy się na początku („start”), na końcu („end”) albo metodą trapezów („trapezoid”).</translation>
    </message>
    <message>
      <source>People can recover from the second state</source>
      <translation>Z drugiego stanu można wyzdrowieć</translation>
    </message>
    <message>
      <source>People each year</source>
      <translation>Osób rocznie</translation>
    </message>
    <message>
      <source>People in the model</source>
      <translation>Osób w modelu</translation>
    </message>
    <message>
      <source>People in the study</source>
      <translation>Osób w badaniu</translation>
    </message>
    <message>
      <source>People in “{state}” have no time_in({states}), since they are not in those states. To count on from their entry, add “{state}” to the list.</source>
      <translation>Osoby w „{state}” nie mają time_in({states}), bo nie są w tych stanach. Aby liczyć dalej od ich wejścia, dodaj „{state}” do listy.</translation>
    </message>
    <message>
      <source>People were counted at the end of each cycle.</source>
      <translation>Osoby liczono na końcu każdego cyklu.</translation>
    </message>
    <message>
      <source>People were counted at the start of each cycle.</source>
      <translation>Osoby liczono na początku każdego cyklu.</translation>
    </message>
    <message>
      <source>People who begin</source>
      <translation>Osoby rozpoczynające</translation>
    </message>
    <message>
      <source>People who move between states of health, cycle by cycle, with a life table.</source>
      <translation>Osoby przechodzące między stanami zdrowia, cykl po cyklu, z tablicą trwania życia.</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Okres</translation>
    </message>
    <message>
      <source>Period of {arrow}</source>
      <translation>Okres: {arrow}</translation>
    </message>
    <message>
      <source>Plot against</source>
      <translation>Wykres względem</translation>
    </message>
    <message>
      <source>Plot menu</source>
      <translation>Menu wykresu</translation>
    </message>
    <message>
      <source>Poisson</source>
      <translation>Poissona</translation>
    </message>
    <message>
      <source>Population</source>
      <translation>Populacja</translation>
    </message>
    <message>
      <source>Positives</source>
      <translation>Wyniki dodatnie</translation>
    </message>
    <message>
      <source>Posterior predictive check</source>
      <translation>Kontrola predykcyjna a posteriori</translation>
    </message>
    <message>
      <source>Predicted from</source>
      <translation>Przewidziano od</translation>
    </message>
    <message>
      <source>Predicted to</source>
      <translation>Przewidziano do</translation>
    </message>
    <message>
      <source>Predictive checks</source>
      <translation>Kontrole predykcyjne</translation>
    </message>
    <message>
      <source>Preparing the model…</source>
      <translation>Przygotowywanie modelu…</translation>
    </message>
    <message>
      <source>Press Enter when you have finished typing, and the results appear here.</source>
      <translation>Po zakończeniu pisania naciśnij Enter, a wyniki pojawią się tutaj.</translation>
    </message>
    <message>
      <source>Press Run to fit the model, or Step to go one step at a time.</source>
      <translation>Naciśnij Uruchom, aby dopasować model, lub Krok, aby iść krok po kroku.</translation>
    </message>
    <message>
      <source>Preventing a stroke</source>
      <translation>Zapobieganie udarowi</translation>
    </message>
    <message>
      <source>Prevents</source>
      <translation>Zapobiega</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Poprzednie</translation>
    </message>
    <message>
      <source>Prior</source>
      <translation>Rozkład a priori</translation>
    </message>
    <message>
      <source>Prior and posterior</source>
      <translation>A priori i a posteriori</translation>
    </message>
    <message>
      <source>Prior draws</source>
      <translation>Losowania a priori</translation>
    </message>
    <message>
      <source>Prior for {name}</source>
      <translation>Rozkład a priori dla {name}</translation>
    </message>
    <message>
      <source>Prior predictive check</source>
      <translation>Kontrola predykcyjna a priori</translation>
    </message>
    <message>
      <source>Priors</source>
      <translation>A priori</translation>
    </message>
    <message>
      <source>Probabilistic results</source>
      <translation>Wyniki probabilistyczne</translation>
    </message>
    <message>
      <source>Probabilities</source>
      <translation>Prawdopodobieństwa</translation>
    </message>
    <message>
      <source>Probabilities that add up to 1</source>
      <translation>Prawdopodobieństwa o sumie 1</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>Prawdopodobieństwo</translation>
    </message>
    <message>
      <source>Probability of being best</source>
      <translation>Prawdop. bycia najlepszą</translation>
    </message>
    <message>
      <source>Probability per cycle</source>
      <translation>Prawdopodobieństwo na cykl</translation>
    </message>
    <message>
      <source>Profile intervals</source>
      <translation>Przedziały z profilu</translation>
    </message>
    <message>
      <source>Profile log-likelihoods</source>
      <translation>Profile log-wiarygodności</translation>
    </message>
    <message>
      <source>Profiles</source>
      <translation>Profile</translation>
    </message>
    <message>
      <source>Programs differ in what the arguments of {name} mean, so they must be named. Write {readings}.</source>
      <translation>Programy różnie rozumieją argumenty rozkładu {name}, więc trzeba je nazwać. Napisz {readings}.</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Postęp</translation>
    </message>
    <message>
      <source>Progressed</source>
      <translation>Po progresji</translation>
    </message>
    <message>
      <source>Progression-free</source>
      <translation>Wolne od progresji</translation>
    </message>
    <message>
      <source>Projection of {quantity}</source>
      <translation>Prognoza: {quantity}</translation>
    </message>
    <message>
      <source>Projection {number}</source>
      <translation>Prognoza {number}</translation>
    </message>
    <message>
      <source>Projections</source>
      <translation>Prognozy</translation>
    </message>
    <message>
      <source>Projects (*.toml *.calibrant *.calibrant-lesson)</source>
      <translation>Projekty (*.toml *.calibrant *.calibrant-lesson)</translation>
    </message>
    <message>
      <source>Projects (*.toml)</source>
      <translation>Projekty (*.toml)</translation>
    </message>
    <message>
      <source>Projects that you open are listed here.</source>
      <translation>Tu pojawią się otwierane projekty.</translation>
    </message>
    <message>
      <source>Published tables often give the deaths among 1,000 or 100,000 people.</source>
      <translation>Publikowane tablice często podają zgony na 1000 lub 100 000 osób.</translation>
    </message>
    <message>
      <source>Put a name that has spaces, arrows or accents in quotes: "S -&gt; I" = ..., "β" = ...</source>
      <translation>Nazwę ze spacjami, strzałkami lub znakami diakrytycznymi ujmij w cudzysłów: "S -&gt; I" = ..., "β" = ...</translation>
    </message>
    <message>
      <source>Put it in the report</source>
      <translation>Umieść w raporcie</translation>
    </message>
    <message>
      <source>Python file (*.py)</source>
      <translation>Plik Pythona (*.py)</translation>
    </message>
    <message>
      <source>Quantile residual</source>
      <translation>Reszta kwantylowa</translation>
    </message>
    <message>
      <source>Quantiles for a forecasting hub…</source>
      <translation>Kwantyle dla hubu prognostycznego…</translation>
    </message>
    <message>
      <source>Quantity</source>
      <translation>Wielkość</translation>
    </message>
    <message>
      <source>R cannot be estimated from fewer than {count} rows, counting from the first case.</source>
      <translation>Nie można oszacować R, gdy liczba wierszy od pierwszego przypadku jest mniejsza niż {count}.</translation>
    </message>
    <message>
      <source>R changes every</source>
      <translation>R zmienia się co</translation>
    </message>
    <message>
      <source>R script (*.R)</source>
      <translation>Skrypt R (*.R)</translation>
    </message>
    <message>
      <source>R would change {count:,} times, and the most is {limit}. Let it change less often.</source>
      <translation>Liczba zmian R wyniosłaby {count:,}, a najwyżej może być {limit}. Niech zmienia się rzadziej.</translation>
    </message>
    <message>
      <source>R(t) at {time} is {value}, and the chance that it is above 1 is {chance}.</source>
      <translation>R(t) w chwili {time} wynosi {value}, a szansa, że przekracza 1, to {chance}.</translation>
    </message>
    <message>
      <source>R(t) from counts</source>
      <translation>R(t) z liczby zachorowań</translation>
    </message>
    <message>
      <source>R(t) from the infected states</source>
      <translation>R(t) według stanów zakażenia</translation>
    </message>
    <message>
      <source>R-hat</source>
      <translation>R-hat</translation>
    </message>
    <message>
      <source>R-hat {value}</source>
      <translation>R-hat {value}</translation>
    </message>
    <message>
      <source>R0 is</source>
      <translation>R0 jest</translation>
    </message>
    <message>
      <source>Race the others</source>
      <translation>Wyścig metod</translation>
    </message>
    <message>
      <source>Raising the bound</source>
      <translation>Podnoszenie ograniczenia</translation>
    </message>
    <message>
      <source>Random events, one individual at a time</source>
      <translation>Zdarzenia losowe, po jednym osobniku</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>Zakres</translation>
    </message>
    <message>
      <source>Rate of change</source>
      <translation>Tempo zmian</translation>
    </message>
    <message>
      <source>Rate of change of {name}</source>
      <translation>Tempo zmian {name}</translation>
    </message>
    <message>
      <source>Rate of {arrow}</source>
      <translation>Tempo {arrow}</translation>
    </message>
    <message>
      <source>Rates are for each of these.</source>
      <translation>Intensywności są podawane na tę jednostkę.</translation>
    </message>
    <message>
      <source>Rates of change, besides the arrows</source>
      <translation>Tempa zmian, oprócz strzałek</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>Stosunek</translation>
    </message>
    <message>
      <source>Re&amp;name the column…</source>
      <translation>Zmień &amp;nazwę kolumny…</translation>
    </message>
    <message>
      <source>Read as</source>
      <translation>Czytaj jako</translation>
    </message>
    <message>
      <source>Read as 1 for “{yes}” and 0 for “{no}”.</source>
      <translation>Czytane jako 1 dla „{yes}” i 0 dla „{no}”.</translation>
    </message>
    <message>
      <source>Read as dates: “{cell}” is {value}.</source>
      <translation>Czytane jako daty: „{cell}” to {value}.</translation>
    </message>
    <message>
      <source>Read as missing: {cells}.</source>
      <translation>Czytane jako brak danych: {cells}.</translation>
    </message>
    <message>
      <source>Read as months, each at its first day: “{cell}” is {value}.</source>
      <translation>Czytane jako miesiące, każdy jako jego pierwszy dzień: „{cell}” to {value}.</translation>
    </message>
    <message>
      <source>Read as weeks, each at its first day: “{cell}” is {value}.</source>
      <translation>Czytane jako tygodnie, każdy jako jego pierwszy dzień: „{cell}” to {value}.</translation>
    </message>
    <message>
      <source>Read the sheet “{sheet}”</source>
      <translation>Odczytaj arkusz „{sheet}”</translation>
    </message>
    <message>
      <source>Read the tables again, fit them starting from the selected run, and see what changed.</source>
      <translation>Wczytaj tabele ponownie, dopasuj je, wychodząc od wybranego przebiegu, i zobacz, co się zmieniło.</translation>
    </message>
    <message>
      <source>Read these with care</source>
      <translation>Czytaj te wyniki ostrożnie</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wczytywanie…</translation>
    </message>
    <message>
      <source>Rebuild times from this curve…</source>
      <translation>Odtwórz czasy z tej krzywej…</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>Ostatnie</translation>
    </message>
    <message>
      <source>Record a new step</source>
      <translation>Nagraj nowy krok</translation>
    </message>
    <message>
      <source>Record this step again</source>
      <translation>Nagraj ten krok ponownie</translation>
    </message>
    <message>
      <source>Recording a lesson</source>
      <translation>Nagrywanie lekcji</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>Odzyskaj</translation>
    </message>
    <message>
      <source>References</source>
      <translation>Piśmiennictwo</translation>
    </message>
    <message>
      <source>Regression</source>
      <translation>Regresja</translation>
    </message>
    <message>
      <source>Rejection ABC</source>
      <translation>ABC z odrzucaniem</translation>
    </message>
    <message>
      <source>Relative risk</source>
      <translation>Ryzyko względne</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Usuń</translation>
    </message>
    <message>
      <source>Remove it</source>
      <translation>Usuń to</translation>
    </message>
    <message>
      <source>Remove that setting</source>
      <translation>Usuń to ustawienie</translation>
    </message>
    <message>
      <source>Remove the costs and effects</source>
      <translation>Usuń koszty i efekty</translation>
    </message>
    <message>
      <source>Remove the decision</source>
      <translation>Usuń decyzję</translation>
    </message>
    <message>
      <source>Remove the simulator</source>
      <translation>Usuń symulator</translation>
    </message>
    <message>
      <source>Remove the tree</source>
      <translation>Usuń drzewo</translation>
    </message>
    <message>
      <source>Remove this branch</source>
      <translation>Usuń tę gałąź</translation>
    </message>
    <message>
      <source>Remove this step, and its text?</source>
      <translation>Usunąć ten krok i jego tekst?</translation>
    </message>
    <message>
      <source>Remove this table</source>
      <translation>Usuń tę tabelę</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>Usuń: {name}</translation>
    </message>
    <message>
      <source>Remove “units_per_year”</source>
      <translation>Usuń „units_per_year”</translation>
    </message>
    <message>
      <source>Remove “{name}”</source>
      <translation>Usuń „{name}”</translation>
    </message>
    <message>
      <source>Removing all uncertainty in the parameters would be worth {amount} (the EVPI).</source>
      <translation>Usunięcie całej niepewności parametrów byłoby warte {amount} (EVPI).</translation>
    </message>
    <message>
      <source>Rename the column</source>
      <translation>Zmiana nazwy kolumny</translation>
    </message>
    <message>
      <source>Rename, compare, export or delete the selected run</source>
      <translation>Zmień nazwę wybranego przebiegu, porównaj go, wyeksportuj lub usuń</translation>
    </message>
    <message>
      <source>Repeat every</source>
      <translation>Powtarzaj co</translation>
    </message>
    <message>
      <source>Repeat until</source>
      <translation>Powtarzaj do</translation>
    </message>
    <message>
      <source>Replace the model</source>
      <translation>Zastąp model</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Odtwórz</translation>
    </message>
    <message>
      <source>Replay it slowly</source>
      <translation>Odtwórz powoli</translation>
    </message>
    <message>
      <source>Report of the calibration &amp;alone…</source>
      <translation>Raport z samej &amp;kalibracji…</translation>
    </message>
    <message>
      <source>Report the comparator’s amount less the strategy’s.</source>
      <translation>Podaj wartość dla komparatora minus wartość dla strategii.</translation>
    </message>
    <message>
      <source>Report {name} as averted</source>
      <translation>Podaj {name} jako uniknięte</translation>
    </message>
    <message>
      <source>Reporting</source>
      <translation>Zgłaszanie</translation>
    </message>
    <message>
      <source>Reproduction numbers were computed for each draw as the largest eigenvalue of the next-generation matrix (van den Driessche and Watmough 2002), with {states} as the infected states.</source>
      <translation>Liczby reprodukcji obliczono dla każdego losowania jako największą wartość własną macierzy następnego pokolenia (van den Driessche and Watmough 2002), ze stanami zakażonymi: {states}.</translation>
    </message>
    <message>
      <source>Resamples</source>
      <translation>Ponowne losowania</translation>
    </message>
    <message>
      <source>Research</source>
      <translation>Badania</translation>
    </message>
    <message>
      <source>Residual</source>
      <translation>Reszta</translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation>Reszty</translation>
    </message>
    <message>
      <source>Response</source>
      <translation>Zmienna objaśniana</translation>
    </message>
    <message>
      <source>Restore the defaults</source>
      <translation>Przywróć domyślne</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Wyniki</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Wznów</translation>
    </message>
    <message>
      <source>Reweight</source>
      <translation>Przeważ</translation>
    </message>
    <message>
      <source>Reweighted</source>
      <translation>Przeważony</translation>
    </message>
    <message>
      <source>Right truncation: rows are dated by the event, and some reports have yet to arrive.</source>
      <translation>Ucięcie prawostronne: wiersze mają datę zdarzenia, a część zgłoszeń jeszcze nie dotarła.</translation>
    </message>
    <message>
      <source>Risk in the control arm</source>
      <translation>Ryzyko w grupie kontrolnej</translation>
    </message>
    <message>
      <source>Root mean square error</source>
      <translation>RMSE</translation>
    </message>
    <message>
      <source>Root of the score</source>
      <translation>Zero funkcji wynikowej</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Runda {round}</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Rundy</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Wiersz</translation>
    </message>
    <message>
      <source>Row of totals</source>
      <translation>Wiersz sum</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Wiersze</translation>
    </message>
    <message>
      <source>Rows added: {added:,}. Revised: {revised:,}. Removed: {removed:,}.</source>
      <translation>Wiersze dodane: {added:,}. Poprawione: {revised:,}. Usunięte: {removed:,}.</translation>
    </message>
    <message>
      <source>Rows of {name}</source>
      <translation>Wiersze szeregu {name}</translation>
    </message>
    <message>
      <source>Rows that are added up must agree in “{column}”, which the target uses.</source>
      <translation>Sumowane wiersze muszą mieć tę samą wartość w kolumnie „{column}”, której używa cel.</translation>
    </message>
    <message>
      <source>Rows that differ</source>
      <translation>Wiersze, które się różnią</translation>
    </message>
    <message>
      <source>Rows to leave out</source>
      <translation>Wiersze do pominięcia</translation>
    </message>
    <message>
      <source>Rows used: {count}.</source>
      <translation>Użyte wiersze: {count}.</translation>
    </message>
    <message>
      <source>Rows with a missing value ({count:,}) were left out.</source>
      <translation>Pominięto wiersze z brakami danych ({count:,}).</translation>
    </message>
    <message>
      <source>Rows with an empty cell were left out: {count}.</source>
      <translation>Pominięto wiersze z pustą komórką: {count}.</translation>
    </message>
    <message>
      <source>Rows with one {name}</source>
      <translation>Wiersze o tej samej wartości {name}</translation>
    </message>
    <message>
      <source>Rows with the same time are either all added up, or all fitted separately.</source>
      <translation>Wiersze o tym samym czasie albo wszystkie się sumuje, albo wszystkie dopasowuje osobno.</translation>
    </message>
    <message>
      <source>Rows: {rows}    Columns: {columns}</source>
      <translation>Wiersze: {rows}    Kolumny: {columns}</translation>
    </message>
    <message>
      <source>Royston–Parmar {spline}</source>
      <translation>Royston–Parmar: {spline}</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Uruchom</translation>
    </message>
    <message>
      <source>Run ABC-SMC</source>
      <translation>Uruchom ABC-SMC</translation>
    </message>
    <message>
      <source>Run NUTS</source>
      <translation>Uruchom NUTS</translation>
    </message>
    <message>
      <source>Run NUTS with smaller steps</source>
      <translation>Uruchom NUTS z krótszym krokiem</translation>
    </message>
    <message>
      <source>Run Newton's method</source>
      <translation>Uruchom metodę Newtona</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>Uruchom ponownie</translation>
    </message>
    <message>
      <source>Run again under the new prior</source>
      <translation>Uruchom z nowym rozkładem a priori</translation>
    </message>
    <message>
      <source>Run four chains</source>
      <translation>Uruchom cztery łańcuchy</translation>
    </message>
    <message>
      <source>Run from many starts</source>
      <translation>Uruchom z wielu startów</translation>
    </message>
    <message>
      <source>Run it</source>
      <translation>Uruchom go</translation>
    </message>
    <message>
      <source>Run longer</source>
      <translation>Licz dłużej</translation>
    </message>
    <message>
      <source>Run menu</source>
      <translation>Menu przebiegu</translation>
    </message>
    <message>
      <source>Run the calibration, and the results appear here.</source>
      <translation>Uruchom kalibrację, a wyniki pojawią się tutaj.</translation>
    </message>
    <message>
      <source>Run the method</source>
      <translation>Uruchom metodę</translation>
    </message>
    <message>
      <source>Run the simulator for this</source>
      <translation>Uruchom w tym celu symulator</translation>
    </message>
    <message>
      <source>Run this program?</source>
      <translation>Uruchomić ten program?</translation>
    </message>
    <message>
      <source>Run this step</source>
      <translation>Uruchom ten krok</translation>
    </message>
    <message>
      <source>Run twice as long</source>
      <translation>Licz dwa razy dłużej</translation>
    </message>
    <message>
      <source>Run with a full-rank normal</source>
      <translation>Uruchom z rozkładem pełnego rzędu</translation>
    </message>
    <message>
      <source>Run with more particles</source>
      <translation>Uruchom z większą liczbą cząstek</translation>
    </message>
    <message>
      <source>Run with observation error</source>
      <translation>Uruchom z błędem obserwacji</translation>
    </message>
    <message>
      <source>Run with the safeguard on</source>
      <translation>Uruchom z zabezpieczeniem</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Przebiegi</translation>
    </message>
    <message>
      <source>Runs at the peak</source>
      <translation>Przebiegi na szczycie</translation>
    </message>
    <message>
      <source>SD</source>
      <translation>SD</translation>
    </message>
    <message>
      <source>SE of Δ</source>
      <translation>SE dla Δ</translation>
    </message>
    <message>
      <source>SEIR: with a latent period</source>
      <translation>SEIR: z okresem utajenia</translation>
    </message>
    <message>
      <source>SIR</source>
      <translation>SIR</translation>
    </message>
    <message>
      <source>SIR: infection gives immunity</source>
      <translation>SIR: zakażenie daje odporność</translation>
    </message>
    <message>
      <source>SIS: no immunity</source>
      <translation>SIS: bez odporności</translation>
    </message>
    <message>
      <source>Safeguard</source>
      <translation>Zabezpieczenie</translation>
    </message>
    <message>
      <source>Sample with Metropolis</source>
      <translation>Próbkuj metodą Metropolisa</translation>
    </message>
    <message>
      <source>Sampling</source>
      <translation>Próbkowanie</translation>
    </message>
    <message>
      <source>Sampling importance resampling</source>
      <translation>Próbkowanie ważone z repróbkowaniem</translation>
    </message>
    <message>
      <source>Saturation (Michaelis–Menten, Emax)</source>
      <translation>Nasycenie (Michaelis–Menten, Emax)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Zapisz</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
      <source>Save as &amp;PNG…</source>
      <translation>Zapisz jako &amp;PNG…</translation>
    </message>
    <message>
      <source>Save as &amp;SVG…</source>
      <translation>Zapisz jako &amp;SVG…</translation>
    </message>
    <message>
      <source>Save its &amp;numbers as CSV…</source>
      <translation>Zapisz &amp;liczby jako CSV…</translation>
    </message>
    <message>
      <source>Save the changes to this project?</source>
      <translation>Zapisać zmiany w tym projekcie?</translation>
    </message>
    <message>
      <source>Save the lesson</source>
      <translation>Zapisz lekcję</translation>
    </message>
    <message>
      <source>Save the lesson that you have recorded?</source>
      <translation>Zapisać nagraną lekcję?</translation>
    </message>
    <message>
      <source>Save the lesson…</source>
      <translation>Zapisz lekcję…</translation>
    </message>
    <message>
      <source>Save the plot</source>
      <translation>Zapisywanie wykresu</translation>
    </message>
    <message>
      <source>Save the project</source>
      <translation>Zapisywanie projektu</translation>
    </message>
    <message>
      <source>Save the project first, so that the command has a file to read.</source>
      <translation>Najpierw zapisz projekt, aby polecenie miało plik do odczytu.</translation>
    </message>
    <message>
      <source>Save the report</source>
      <translation>Zapisywanie raportu</translation>
    </message>
    <message>
      <source>Save the report…</source>
      <translation>Zapisz raport…</translation>
    </message>
    <message>
      <source>Saved {path}</source>
      <translation>Zapisano {path}</translation>
    </message>
    <message>
      <source>Say for how many years the decision will stand.</source>
      <translation>Podaj, przez ile lat decyzja będzie obowiązywać.</translation>
    </message>
    <message>
      <source>Say how far ahead to forecast.</source>
      <translation>Podaj horyzont prognozy.</translation>
    </message>
    <message>
      <source>Say how long a cycle is.</source>
      <translation>Podaj długość cyklu.</translation>
    </message>
    <message>
      <source>Say how long the full effect lasts before it wanes: 0 if it wanes from the start.</source>
      <translation>Podaj, jak długo trwa pełny efekt, zanim zacznie zanikać: 0, jeśli zanika od początku.</translation>
    </message>
    <message>
      <source>Say how many people face the decision each year, so that a study’s cost can be weighed.</source>
      <translation>Podaj, ilu osób rocznie dotyczy decyzja, aby można było ocenić koszt badania.</translation>
    </message>
    <message>
      <source>Say how many people the decision’s costs and effects are for: 1 if they are per person.</source>
      <translation>Podaj, ilu osób dotyczą koszty i efekty decyzji: 1, jeśli są na osobę.</translation>
    </message>
    <message>
      <source>Say until when the outcomes are counted.</source>
      <translation>Podaj, do kiedy liczone są wyniki.</translation>
    </message>
    <message>
      <source>Say what kind of response it is, such as a count or a measurement.</source>
      <translation>Określ rodzaj zmiennej objaśnianej, na przykład liczebność lub pomiar.</translation>
    </message>
    <message>
      <source>Say what one unit of effect is worth: the threshold.</source>
      <translation>Podaj, ile jest warta jednostka efektu: próg opłacalności.</translation>
    </message>
    <message>
      <source>Say what the regions share.</source>
      <translation>Wskaż, co jest wspólne dla regionów.</translation>
    </message>
    <message>
      <source>Say what the strategies are compared by: an outcome such as the cases averted, or else costs, effects and a threshold.</source>
      <translation>Podaj, według czego porównywać strategie: wynik, np. uniknięte zachorowania, albo koszty, efekty i próg.</translation>
    </message>
    <message>
      <source>Say what this study measures.</source>
      <translation>Podaj, co to badanie mierzy.</translation>
    </message>
    <message>
      <source>Say what time is counted in, such as days, months or years.</source>
      <translation>Podaj, w czym liczony jest czas, na przykład w dniach, miesiącach lub latach.</translation>
    </message>
    <message>
      <source>Say whether each age is exact, in whole years, or the start of a band.</source>
      <translation>Wskaż, czy każdy wiek jest dokładny, w pełnych latach, czy jest początkiem przedziału.</translation>
    </message>
    <message>
      <source>Say whether each time is the start or the end of the period that its row counts.</source>
      <translation>Wskaż, czy każdy czas jest początkiem, czy końcem okresu, który obejmuje jego wiersz.</translation>
    </message>
    <message>
      <source>Say whether the counts are of new cases, or a running total.</source>
      <translation>Wskaż, czy liczby to nowe przypadki, czy suma narastająca.</translation>
    </message>
    <message>
      <source>Say whether the counts are of people ill at the time, of new cases, or a running total.</source>
      <translation>Określ, czy liczby oznaczają chorych w danej chwili, nowe przypadki, czy sumę narastającą.</translation>
    </message>
    <message>
      <source>Say whether the deaths are new ones, or a running total.</source>
      <translation>Wskaż, czy zgony są nowe, czy to suma narastająca.</translation>
    </message>
    <message>
      <source>Say whether the life table holds rates or probabilities.</source>
      <translation>Określ, czy tablica trwania życia zawiera współczynniki, czy prawdopodobieństwa.</translation>
    </message>
    <message>
      <source>Say which date is time 0, with “origin = {text}” at the top of the project.</source>
      <translation>Wskaż datę chwili 0, pisząc „origin = {text}” na początku projektu.</translation>
    </message>
    <message>
      <source>Say which result is a positive one.</source>
      <translation>Wskaż, który wynik jest dodatni.</translation>
    </message>
    <message>
      <source>Say which rows count as events.</source>
      <translation>Określ, które wiersze są zdarzeniami.</translation>
    </message>
    <message>
      <source>Say which two columns of the curve are the time and the survival.</source>
      <translation>Wskaż, które dwie kolumny krzywej to czas i przeżycie.</translation>
    </message>
    <message>
      <source>Scale of the interval</source>
      <translation>Skala przedziału</translation>
    </message>
    <message>
      <source>Scale of {name}</source>
      <translation>Skala {name}</translation>
    </message>
    <message>
      <source>Scan or operate?</source>
      <translation>Tomografia czy operacja?</translation>
    </message>
    <message>
      <source>Scenario analysis</source>
      <translation>Analiza scenariusza</translation>
    </message>
    <message>
      <source>Scenario {number}</source>
      <translation>Scenariusz {number}</translation>
    </message>
    <message>
      <source>Scenarios</source>
      <translation>Scenariusze</translation>
    </message>
    <message>
      <source>Scenarios and subgroups</source>
      <translation>Scenariusze i podgrupy</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Wynik</translation>
    </message>
    <message>
      <source>Scores of the earlier forecasts</source>
      <translation>Wyniki wcześniejszych prognoz</translation>
    </message>
    <message>
      <source>Scores…</source>
      <translation>Wyniki…</translation>
    </message>
    <message>
      <source>Sd</source>
      <translation>SD</translation>
    </message>
    <message>
      <source>Sd between people</source>
      <translation>Odchylenie między osobami</translation>
    </message>
    <message>
      <source>Sd of its log</source>
      <translation>SD logarytmu</translation>
    </message>
    <message>
      <source>Sd of the delay</source>
      <translation>Odchylenie standardowe opóźnienia</translation>
    </message>
    <message>
      <source>Sd of the generation time</source>
      <translation>Odch. std. czasu generacji</translation>
    </message>
    <message>
      <source>Sd of the steps of {name}</source>
      <translation>Odchylenie standardowe kroków {name}</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Przeszukiwanie</translation>
    </message>
    <message>
      <source>Search the help</source>
      <translation>Szukaj w pomocy</translation>
    </message>
    <message>
      <source>Searching for modes</source>
      <translation>Szukanie mód</translation>
    </message>
    <message>
      <source>See the cases and deaths that it would avert, from now on or had the past differed.</source>
      <translation>Zobacz, ilu zachorowań i zgonów można uniknąć: od teraz albo gdyby przeszłość była inna.</translation>
    </message>
    <message>
      <source>See the results</source>
      <translation>Zobacz wyniki</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Ziarno</translation>
    </message>
    <message>
      <source>Seen no later than</source>
      <translation>Nie później niż</translation>
    </message>
    <message>
      <source>Sensitivity</source>
      <translation>Wrażliwość</translation>
    </message>
    <message>
      <source>Sensitivity and specificity must add up to more than 1, or the test says nothing.</source>
      <translation>Suma czułości i swoistości musi przekraczać 1, inaczej test nic nie mówi.</translation>
    </message>
    <message>
      <source>Sensitivity of the test</source>
      <translation>Czułość testu</translation>
    </message>
    <message>
      <source>Separate curves can be used only where the target’s one covariate is a category, and this one has {names}. Fit the groups together, and use one of those curves.</source>
      <translation>Osobnych krzywych można użyć tylko wtedy, gdy jedyna zmienna objaśniająca celu jest kategorią, a ten cel ma: {names}. Dopasuj grupy razem i użyj jednej z tych krzywych.</translation>
    </message>
    <message>
      <source>Separate samples</source>
      <translation>Osobne próby</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Separator</translation>
    </message>
    <message>
      <source>Sequential Monte Carlo ABC</source>
      <translation>ABC z sekwencyjnym Monte Carlo</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Szeregi</translation>
    </message>
    <message>
      <source>Serosurvey</source>
      <translation>Badanie serologiczne</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>Ustaw</translation>
    </message>
    <message>
      <source>Set bounds on the parameters</source>
      <translation>Ustaw granice parametrów</translation>
    </message>
    <message>
      <source>Set the floor</source>
      <translation>Ustaw minimum</translation>
    </message>
    <message>
      <source>Set the project, the method and the page up as the student should see them. Then record.</source>
      <translation>Ustaw projekt, metodę i stronę tak, jak ma je zobaczyć student. Potem nagraj.</translation>
    </message>
    <message>
      <source>Set up a decision</source>
      <translation>Przygotuj decyzję</translation>
    </message>
    <message>
      <source>Sets</source>
      <translation>Zestawy</translation>
    </message>
    <message>
      <source>Settings of the decision</source>
      <translation>Ustawienia decyzji</translation>
    </message>
    <message>
      <source>Settle to an equilibrium before the start</source>
      <translation>Dojdź do równowagi przed początkiem</translation>
    </message>
    <message>
      <source>Several doses have the same “{column}”, and one body would be given them all. Choose one part of the table, or give each subject and occasion a number of its own in a column called ID.</source>
      <translation>Kilka dawek ma tę samą wartość „{column}”, więc jeden organizm dostałby je wszystkie. Wybierz jedną część tabeli albo nadaj każdemu badanemu w każdym okresie osobny numer w kolumnie o nazwie ID.</translation>
    </message>
    <message>
      <source>Several rows have the same “{key}”, and differ in “{column}”. Say which to use.</source>
      <translation>Kilka wierszy ma tę samą wartość „{key}”, a różni się wartością „{column}”. Wskaż, których użyć.</translation>
    </message>
    <message>
      <source>Several rows have the same “{key}”. Say how to use them, or correct the table.</source>
      <translation>Kilka wierszy ma tę samą wartość „{key}”. Wskaż, jak ich użyć, albo popraw tabelę.</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>Kształt</translation>
    </message>
    <message>
      <source>Share kept</source>
      <translation>Zachowana część</translation>
    </message>
    <message>
      <source>Share reported</source>
      <translation>Zgłaszana część</translation>
    </message>
    <message>
      <source>Share with the event</source>
      <translation>Odsetek ze zdarzeniem</translation>
    </message>
    <message>
      <source>Share, %</source>
      <translation>Udział, %</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Arkusz</translation>
    </message>
    <message>
      <source>Short walks from the draws reached parts of the posterior that the run had missed ({share:.1%} of their steps).</source>
      <translation>Krótkie błądzenia od losowań dotarły do pominiętych części rozkładu a posteriori ({share:.1%} ich kroków).</translation>
    </message>
    <message>
      <source>Shortens any step that leaves the domain or goes downhill. Turn it off to see the raw method.</source>
      <translation>Skraca każdy krok, który wychodzi poza dziedzinę lub prowadzi w dół. Wyłącz, aby zobaczyć czystą metodę.</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Pokaż</translation>
    </message>
    <message>
      <source>Show fewer</source>
      <translation>Pokaż mniej</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Pokaż</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Pokaż odpowiedź</translation>
    </message>
    <message>
      <source>Show the correlations</source>
      <translation>Pokaż korelacje</translation>
    </message>
    <message>
      <source>Show the diagnostics</source>
      <translation>Pokaż diagnostykę</translation>
    </message>
    <message>
      <source>Show the fit to the targets</source>
      <translation>Pokaż dopasowanie do celów</translation>
    </message>
    <message>
      <source>Show the pairs</source>
      <translation>Pokaż pary</translation>
    </message>
    <message>
      <source>Show the profile likelihoods</source>
      <translation>Pokaż profile wiarygodności</translation>
    </message>
    <message>
      <source>Show the residuals</source>
      <translation>Pokaż reszty</translation>
    </message>
    <message>
      <source>Show the spline</source>
      <translation>Pokaż splajn</translation>
    </message>
    <message>
      <source>Show the whole prior</source>
      <translation>Pokaż cały rozkład a priori</translation>
    </message>
    <message>
      <source>Show {count} more</source>
      <translation>Pokaż jeszcze {count}</translation>
    </message>
    <message>
      <source>Shown with the results, such as where the costs come from.</source>
      <translation>Pokazywana z wynikami, np. źródło kosztów.</translation>
    </message>
    <message>
      <source>Shrinkage</source>
      <translation>Zawężenie</translation>
    </message>
    <message>
      <source>Simplified Chinese</source>
      <translation>chiński uproszczony</translation>
    </message>
    <message>
      <source>Simulate</source>
      <translation>Symulacja</translation>
    </message>
    <message>
      <source>Simulate and open…</source>
      <translation>Symuluj i otwórz…</translation>
    </message>
    <message>
      <source>Simulate from the fit</source>
      <translation>Symuluj z dopasowania</translation>
    </message>
    <message>
      <source>Simulate from the prior</source>
      <translation>Symuluj z rozkładu a priori</translation>
    </message>
    <message>
      <source>Simulations near the data were each taken as if observed. Their intervals for {names} were too wide or off centre, so the tolerance is still too wide.</source>
      <translation>Każdą z symulacji bliskich danym potraktowano jak obserwację. Ich przedziały dla {names} były za szerokie lub przesunięte, więc tolerancja jest wciąż za duża.</translation>
    </message>
    <message>
      <source>Simulator</source>
      <translation>Symulator</translation>
    </message>
    <message>
      <source>Slider for {name}</source>
      <translation>Suwak {name}</translation>
    </message>
    <message>
      <source>Slow motion</source>
      <translation>Zwolnione tempo</translation>
    </message>
    <message>
      <source>So far</source>
      <translation>Narastająco</translation>
    </message>
    <message>
      <source>Some builders need a table. Add one on the Data page.</source>
      <translation>Niektóre kreatory wymagają tabeli. Dodaj ją na stronie Dane.</translation>
    </message>
    <message>
      <source>Some estimates are strongly correlated: {pairs}.</source>
      <translation>Niektóre oszacowania są silnie skorelowane: {pairs}.</translation>
    </message>
    <message>
      <source>Some parameters have no prior to draw from ({names}), so Metropolis was used.</source>
      <translation>Część parametrów nie ma rozkładu a priori do losowania ({names}), więc użyto metody Metropolisa.</translation>
    </message>
    <message>
      <source>Some parameters have no prior to draw from ({names}), so NUTS was used.</source>
      <translation>Część parametrów nie ma rozkładu a priori do losowania ({names}), więc użyto NUTS.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Źródło</translation>
    </message>
    <message>
      <source>Specificity of the test</source>
      <translation>Swoistość testu</translation>
    </message>
    <message>
      <source>Spread again</source>
      <translation>Rozłóż ponownie</translation>
    </message>
    <message>
      <source>Spread over</source>
      <translation>Czas trwania</translation>
    </message>
    <message>
      <source>Spread the knots evenly over the data as they are now.</source>
      <translation>Rozłóż węzły równomiernie na obecnych danych.</translation>
    </message>
    <message>
      <source>Stages of the infectious period</source>
      <translation>Etapy okresu zakaźności</translation>
    </message>
    <message>
      <source>Stages of the latent period</source>
      <translation>Etapy okresu utajenia</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>Odchylenie standardowe</translation>
    </message>
    <message>
      <source>Standard errors</source>
      <translation>Błędy standardowe</translation>
    </message>
    <message>
      <source>Standard errors are from the expected information.</source>
      <translation>Błędy standardowe pochodzą z informacji oczekiwanej.</translation>
    </message>
    <message>
      <source>Standard errors are from the observed information.</source>
      <translation>Błędy standardowe pochodzą z informacji obserwowanej.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Start</translation>
    </message>
    <message>
      <source>Start again with a builder</source>
      <translation>Zacznij od nowa z kreatorem</translation>
    </message>
    <message>
      <source>Start an R script…</source>
      <translation>Nowy skrypt R…</translation>
    </message>
    <message>
      <source>Start from the middle of the prior</source>
      <translation>Zacznij od środka rozkładu a priori</translation>
    </message>
    <message>
      <source>Start in Python…</source>
      <translation>Nowy w Pythonie…</translation>
    </message>
    <message>
      <source>Start of {arrow}</source>
      <translation>Początek {arrow}</translation>
    </message>
    <message>
      <source>Starting a new project…</source>
      <translation>Tworzenie nowego projektu…</translation>
    </message>
    <message>
      <source>Starting again with a stricter solver</source>
      <translation>Ponowne obliczenia z większą dokładnością</translation>
    </message>
    <message>
      <source>Starts</source>
      <translation>Liczba startów</translation>
    </message>
    <message>
      <source>Starts at</source>
      <translation>Zaczyna się w</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Stan</translation>
    </message>
    <message>
      <source>States</source>
      <translation>Stany</translation>
    </message>
    <message>
      <source>States and arrows</source>
      <translation>Stany i strzałki</translation>
    </message>
    <message>
      <source>States, and how much each holds at the start</source>
      <translation>Stany i ich zawartość na początku</translation>
    </message>
    <message>
      <source>States, and the flows between them in continuous time.</source>
      <translation>Stany i przepływy między nimi w czasie ciągłym.</translation>
    </message>
    <message>
      <source>States, and the probabilities of moving in each cycle.</source>
      <translation>Stany i prawdopodobieństwa przejść w każdym cyklu.</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Std. error</source>
      <translation>Błąd std.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Krok</translation>
    </message>
    <message>
      <source>Step of the lesson</source>
      <translation>Krok lekcji</translation>
    </message>
    <message>
      <source>Step of the run</source>
      <translation>Krok przebiegu</translation>
    </message>
    <message>
      <source>Step size</source>
      <translation>Długość kroku</translation>
    </message>
    <message>
      <source>Step {number} is recorded.</source>
      <translation>Nagrano krok {number}.</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Kroki</translation>
    </message>
    <message>
      <source>Stochastic</source>
      <translation>Stochastyczny</translation>
    </message>
    <message>
      <source>Stochastic dynamics</source>
      <translation>Dynamika stochastyczna</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Zatrzymaj</translation>
    </message>
    <message>
      <source>Stop once every particle is within this distance. At 0, the whole budget is used.</source>
      <translation>Zakończ, gdy każda cząstka mieści się w tej odległości. Przy 0 zużywany jest cały budżet.</translation>
    </message>
    <message>
      <source>Stop the simulator</source>
      <translation>Zatrzymaj symulator</translation>
    </message>
    <message>
      <source>Stop when the optimum is nearer than this many standard errors.</source>
      <translation>Zakończ, gdy optimum jest bliżej niż tyle błędów standardowych.</translation>
    </message>
    <message>
      <source>Stopped. Summarising what was done…</source>
      <translation>Zatrzymano. Podsumowywanie wykonanej pracy…</translation>
    </message>
    <message>
      <source>Stopping rule</source>
      <translation>Reguła stopu</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>Warstwy</translation>
    </message>
    <message>
      <source>Strategies</source>
      <translation>Strategie</translation>
    </message>
    <message>
      <source>Strategies from</source>
      <translation>Strategie z</translation>
    </message>
    <message>
      <source>Strategies, the chances of what follows, and what each path is worth.</source>
      <translation>Strategie, szanse tego, co następuje, i wartość każdej ścieżki.</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Strategia</translation>
    </message>
    <message>
      <source>Strategy {number}</source>
      <translation>Strategia {number}</translation>
    </message>
    <message>
      <source>Student’s t</source>
      <translation>t Studenta</translation>
    </message>
    <message>
      <source>Studies</source>
      <translation>Planowane badania</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Badanie</translation>
    </message>
    <message>
      <source>Study {number}</source>
      <translation>Badanie {number}</translation>
    </message>
    <message>
      <source>Subgroup {number}</source>
      <translation>Podgrupa {number}</translation>
    </message>
    <message>
      <source>Subgroup: {name}</source>
      <translation>Podgrupa: {name}</translation>
    </message>
    <message>
      <source>Subgroups</source>
      <translation>Podgrupy</translation>
    </message>
    <message>
      <source>Such as EVID == 1, in one table of doses and samples.</source>
      <translation>Na przykład EVID == 1, w jednej tabeli dawek i próbek.</translation>
    </message>
    <message>
      <source>Such as QALY.</source>
      <translation>Np. QALY.</translation>
    </message>
    <message>
      <source>Such as cases or deaths, for each strategy and against the comparator.</source>
      <translation>Np. przypadki lub zgony, dla każdej strategii i względem komparatora.</translation>
    </message>
    <message>
      <source>Such as days with no report, whose zeros are not real, or the latest, incomplete ones.</source>
      <translation>Na przykład dni bez raportu, których zera nie są prawdziwe, albo ostatnie, niepełne dni.</translation>
    </message>
    <message>
      <source>Sudden changes, such as doses or a vaccination campaign.</source>
      <translation>Nagłe zmiany, np. dawki lub kampania szczepień.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Podsumowanie</translation>
    </message>
    <message>
      <source>Survival</source>
      <translation>Przeżycie</translation>
    </message>
    <message>
      <source>Survival families</source>
      <translation>Rodziny rozkładów przeżycia</translation>
    </message>
    <message>
      <source>Survival: {target}</source>
      <translation>Przeżycie: {target}</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabela</translation>
    </message>
    <message>
      <source>Table made on</source>
      <translation>Data sporządzenia tabeli</translation>
    </message>
    <message>
      <source>Table of levels</source>
      <translation>Tabela poziomów</translation>
    </message>
    <message>
      <source>Table of {name}</source>
      <translation>Tabela dla {name}</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tabele</translation>
    </message>
    <message>
      <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.xls *.ods *.dta *.sav *.zsav *.por *.sas7bdat *.xpt);;All files (*)</source>
      <translation>Tabele (*.csv *.tsv *.txt *.dat *.xlsx *.xls *.ods *.dta *.sav *.zsav *.por *.sas7bdat *.xpt);;Wszystkie pliki (*)</translation>
    </message>
    <message>
      <source>Tail ESS</source>
      <translation>ESS ogonów</translation>
    </message>
    <message>
      <source>Take one iteration or round.</source>
      <translation>Wykonaj jedną iterację lub rundę.</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Cel</translation>
    </message>
    <message>
      <source>Target acceptance</source>
      <translation>Docelowa akceptacja</translation>
    </message>
    <message>
      <source>Target {number}</source>
      <translation>Cel {number}</translation>
    </message>
    <message>
      <source>Target “{name}”: {note}</source>
      <translation>Cel „{name}”: {note}</translation>
    </message>
    <message>
      <source>Targets</source>
      <translation>Cele</translation>
    </message>
    <message>
      <source>Template</source>
      <translation>Szablon</translation>
    </message>
    <message>
      <source>Text can only be compared with a column, as in “group == '{text}'”.</source>
      <translation>Tekst można porównywać tylko z kolumną, np. „group == '{text}'”.</translation>
    </message>
    <message>
      <source>Text of the step</source>
      <translation>Tekst kroku</translation>
    </message>
    <message>
      <source>Thai</source>
      <translation>tajski</translation>
    </message>
    <message>
      <source>That leaves out every row.</source>
      <translation>To pomija wszystkie wiersze.</translation>
    </message>
    <message>
      <source>That makes {count:,} coefficients; the most is {limit}. Remove an interaction.</source>
      <translation>Liczba współczynników wyniosłaby {count:,}, a limit to {limit}. Usuń interakcję.</translation>
    </message>
    <message>
      <source>That many draws would take more than {most:,} numbers to store. Ask for fewer.</source>
      <translation>Tyle losowań przekroczyłoby limit przechowywanych liczb ({most:,}). Zażądaj mniej.</translation>
    </message>
    <message>
      <source>That name has been used already. Remove one of the two, or rename it.</source>
      <translation>Tej nazwy już użyto. Usuń jedno z wystąpień albo zmień nazwę.</translation>
    </message>
    <message>
      <source>The &amp;whole run…</source>
      <translation>&amp;Cały przebieg…</translation>
    </message>
    <message>
      <source>The 95% intervals are Wald’s, or from the profile where the verdict says so.</source>
      <translation>Przedziały 95% to przedziały Walda lub, gdzie werdykt tak podaje, przedziały z profilu.</translation>
    </message>
    <message>
      <source>The 95% intervals are Wald’s.</source>
      <translation>Przedziały 95% to przedziały Walda.</translation>
    </message>
    <message>
      <source>The 95% intervals are credible intervals.</source>
      <translation>Przedziały 95% to przedziały wiarygodności.</translation>
    </message>
    <message>
      <source>The EVSI is the expected value of a study’s result. A dot marks the planned size.</source>
      <translation>EVSI to oczekiwana wartość wyniku badania. Kropka oznacza planowaną wielkość.</translation>
    </message>
    <message>
      <source>The Monte Carlo error of each interval’s end is at most {percent:.1f}% of its distance from the estimate.</source>
      <translation>Błąd Monte Carlo każdego końca przedziału wynosi najwyżej {percent:.1f}% jego odległości od oszacowania.</translation>
    </message>
    <message>
      <source>The Polish and Vietnamese texts are machine-translated, and not yet checked by a speaker.</source>
      <translation>Teksty polskie i wietnamskie przetłumaczono maszynowo; nie sprawdziła ich jeszcze osoba znająca język.</translation>
    </message>
    <message>
      <source>The added cost is {ratio} gained.</source>
      <translation>Dodatkowy koszt zyskanego efektu to {ratio}.</translation>
    </message>
    <message>
      <source>The address of a Dask scheduler to send batches to, such as tls://192.168.1.10:8786.</source>
      <translation>Adres planisty Dask, do którego wysyłać partie, np. tls://192.168.1.10:8786.</translation>
    </message>
    <message>
      <source>The age at the start</source>
      <translation>Wiek na początku</translation>
    </message>
    <message>
      <source>The age of the cohort at time 0.</source>
      <translation>Wiek kohorty w chwili 0.</translation>
    </message>
    <message>
      <source>The amount given at time 0, or the column that holds each subject's.</source>
      <translation>Ilość podana w chwili 0 albo kolumna z dawką każdego badanego.</translation>
    </message>
    <message>
      <source>The amount of drug in the body, divided by its concentration.</source>
      <translation>Ilość leku w organizmie podzielona przez jego stężenie.</translation>
    </message>
    <message>
      <source>The amount that is lost in the end.</source>
      <translation>Wielkość ostatecznego spadku.</translation>
    </message>
    <message>
      <source>The amount that moves per unit of time, such as gamma * I.</source>
      <translation>Ilość przepływająca w jednostce czasu, np. gamma * I.</translation>
    </message>
    <message>
      <source>The amounts for each state and transition were not discounted.</source>
      <translation>Wartości przypisanych stanom i przejściom nie dyskontowano.</translation>
    </message>
    <message>
      <source>The approximation</source>
      <translation>Przybliżenie</translation>
    </message>
    <message>
      <source>The approximation has not been corrected yet, so nothing says how near it is to the posterior.</source>
      <translation>Przybliżenia jeszcze nie skorygowano, więc nie wiadomo, jak blisko jest rozkładu a posteriori.</translation>
    </message>
    <message>
      <source>The argument “{argument}” of {name} is given twice: by its place and by its name.</source>
      <translation>Argument „{argument}” rozkładu {name} podano dwa razy: przez pozycję i przez nazwę.</translation>
    </message>
    <message>
      <source>The argument “{name}” is given twice.</source>
      <translation>Argument „{name}” podano dwa razy.</translation>
    </message>
    <message>
      <source>The arrow “{arrow}” leaves no state, so there is nobody to vaccinate.</source>
      <translation>Strzałka „{arrow}” nie wychodzi z żadnego stanu, więc nie ma kogo szczepić.</translation>
    </message>
    <message>
      <source>The arrows along which people are infected.</source>
      <translation>Strzałki, wzdłuż których ludzie się zakażają.</translation>
    </message>
    <message>
      <source>The background hazard depends on a parameter. It must be known, as from a life table.</source>
      <translation>Hazard tła zależy od parametru. Musi być znany, na przykład z tablicy trwania życia.</translation>
    </message>
    <message>
      <source>The band ends at</source>
      <translation>Koniec przedziału</translation>
    </message>
    <message>
      <source>The bands of “{target}” held too few of the later observations, so its forecast is too sure.</source>
      <translation>Pasma „{target}” objęły zbyt mało późniejszych obserwacji, więc prognoza jest zbyt pewna.</translation>
    </message>
    <message>
      <source>The base case</source>
      <translation>Analiza podstawowa</translation>
    </message>
    <message>
      <source>The base case has no result for “{strategy}”. {reason}</source>
      <translation>Analiza podstawowa nie ma wyniku dla „{strategy}”. {reason}</translation>
    </message>
    <message>
      <source>The base case takes each input at its value or, where it has none, at its mean.</source>
      <translation>Analiza podstawowa bierze wartość każdej danej, a gdy jej brak — średnią.</translation>
    </message>
    <message>
      <source>The base case takes each value, the probabilistic analysis each distribution, and the tornado each range. A grey number is the one in use while a field is blank.</source>
      <translation>Analiza podstawowa bierze wartości, probabilistyczna — rozkłady, a tornado — zakresy. Szara liczba obowiązuje, dopóki pole jest puste.</translation>
    </message>
    <message>
      <source>The best fit is on a corner of the likelihood along {names}, where standard errors do not apply.</source>
      <translation>Najlepsze dopasowanie leży na załamaniu wiarygodności wzdłuż {names}, gdzie błędy standardowe nie mają zastosowania.</translation>
    </message>
    <message>
      <source>The best sets, close up</source>
      <translation>Najlepsze zestawy z bliska</translation>
    </message>
    <message>
      <source>The best strategy</source>
      <translation>Najlepsza strategia</translation>
    </message>
    <message>
      <source>The best strategy has the highest net benefit at the threshold.</source>
      <translation>Najlepsza strategia ma najwyższą korzyść netto przy progu.</translation>
    </message>
    <message>
      <source>The best strategy over two inputs’ ranges. One with no range goes 50% each way.</source>
      <translation>Najlepsza strategia w zakresach dwóch danych. Dana bez zakresu zmienia się o 50% w obie strony.</translation>
    </message>
    <message>
      <source>The bound (ELBO): {value}</source>
      <translation>Ograniczenie (ELBO): {value}</translation>
    </message>
    <message>
      <source>The branches of the tree</source>
      <translation>Gałęzie drzewa</translation>
    </message>
    <message>
      <source>The budget of {budget:,} model runs was spent before the run had finished.</source>
      <translation>Budżet obliczeń modelu ({budget:,}) wyczerpał się przed końcem przebiegu.</translation>
    </message>
    <message>
      <source>The budget was spent before other starts could be tried, so there may be a higher optimum.</source>
      <translation>Budżet wyczerpał się przed wypróbowaniem innych startów, więc może istnieć wyższe optimum.</translation>
    </message>
    <message>
      <source>The budget was spent before the tolerance had fallen to {tolerance:g}.</source>
      <translation>Budżet wyczerpał się, zanim tolerancja spadła do {tolerance:g}.</translation>
    </message>
    <message>
      <source>The calibrated model misses its data, so these results may be wrong.</source>
      <translation>Skalibrowany model mija się z danymi, więc te wyniki mogą być błędne.</translation>
    </message>
    <message>
      <source>The calibrated model misses its data, so this decision may be wrong.</source>
      <translation>Skalibrowany model rozmija się z danymi, więc ta decyzja może być błędna.</translation>
    </message>
    <message>
      <source>The chains agree (R-hat {rhat:.3f}) and are worth {ess:,.0f} independent draws.</source>
      <translation>Łańcuchy są zgodne (R-hat {rhat:.3f}), a efektywna liczebność próby wynosi {ess:,.0f}.</translation>
    </message>
    <message>
      <source>The chains also jumped between the {modes} modes of the posterior (Pompe et al. 2020).</source>
      <translation>Łańcuchy przeskakiwały także między modami rozkładu a posteriori, których było {modes} (Pompe et al. 2020).</translation>
    </message>
    <message>
      <source>The chains crawl in {names}: no one size of step suits all of this posterior, so they may have missed part of it.</source>
      <translation>Łańcuchy pełzną wzdłuż {names}: żadna długość kroku nie pasuje do całego rozkładu a posteriori, więc mogły pominąć jego część.</translation>
    </message>
    <message>
      <source>The chains disagree about {names}: R-hat is {rhat:.3f}, and should be below {limit}.</source>
      <translation>Łańcuchy nie są zgodne co do {names}: R-hat wynosi {rhat:.3f}, a powinno być poniżej {limit}.</translation>
    </message>
    <message>
      <source>The chains have {length} draws each. Burn-in must be 0 or more and thinning 1 or more, and together they must leave at least 4 draws.</source>
      <translation>Długość każdego łańcucha to {length}. Odrzucony początek musi wynosić co najmniej 0, przerzedzanie co najmniej 1, a razem muszą zostawić co najmniej 4 losowania.</translation>
    </message>
    <message>
      <source>The chains move too slowly to become dependable in a reasonable time, so the run was ended.</source>
      <translation>Łańcuchy poruszają się za wolno, by dać pewny wynik w rozsądnym czasie, więc przebieg zakończono.</translation>
    </message>
    <message>
      <source>The chains never moved in {names}.</source>
      <translation>Łańcuchy ani razu nie ruszyły się wzdłuż {names}.</translation>
    </message>
    <message>
      <source>The chains’ draws</source>
      <translation>Losowania łańcuchów</translation>
    </message>
    <message>
      <source>The chance of passing a level</source>
      <translation>Szansa przekroczenia poziomu</translation>
    </message>
    <message>
      <source>The change must end after it begins.</source>
      <translation>Zmiana musi kończyć się później, niż się zaczyna.</translation>
    </message>
    <message>
      <source>The change of time</source>
      <translation>Przesunięcie w czasie</translation>
    </message>
    <message>
      <source>The choices are: {names}.</source>
      <translation>Do wyboru: {names}.</translation>
    </message>
    <message>
      <source>The closest simulations give a clearly different answer for {names} from the rest of those kept, so the tolerance is still too wide.</source>
      <translation>Najbliższe symulacje dają dla {names} wyraźnie inną odpowiedź niż reszta zachowanych, więc tolerancja jest wciąż za duża.</translation>
    </message>
    <message>
      <source>The cluster at {address} cannot be used: {reason}</source>
      <translation>Nie można użyć klastra pod adresem {address}: {reason}</translation>
    </message>
    <message>
      <source>The cluster at {address} was lost. Run again: a simulator's finished runs will be reused.</source>
      <translation>Utracono klaster pod adresem {address}. Uruchom ponownie: ukończone obliczenia symulatora zostaną wykorzystane.</translation>
    </message>
    <message>
      <source>The cohort trace</source>
      <translation>Przebieg kohorty</translation>
    </message>
    <message>
      <source>The cohort trace at some times</source>
      <translation>Przebieg kohorty w wybranych chwilach</translation>
    </message>
    <message>
      <source>The cohort was followed by state and by time in state, as with a tunnel state for each cycle.</source>
      <translation>Kohortę śledzono według stanu i czasu w stanie, jak przy osobnym stanie tunelowym dla każdego cyklu.</translation>
    </message>
    <message>
      <source>The column along the horizontal axis.</source>
      <translation>Kolumna na osi poziomej.</translation>
    </message>
    <message>
      <source>The column of counts or concentrations.</source>
      <translation>Kolumna liczebności lub stężeń.</translation>
    </message>
    <message>
      <source>The column of denominators.</source>
      <translation>Kolumna mianowników.</translation>
    </message>
    <message>
      <source>The column of how many were positive, or of each person's result.</source>
      <translation>Kolumna z liczbą wyników dodatnich albo z wynikiem każdej osoby.</translation>
    </message>
    <message>
      <source>The column that names them.</source>
      <translation>Kolumna z ich nazwami.</translation>
    </message>
    <message>
      <source>The column that tells one sample, or one series of totals, from another.</source>
      <translation>Kolumna, która odróżnia jedną próbę lub jeden szereg sum od innych.</translation>
    </message>
    <message>
      <source>The column that the curve goes through.</source>
      <translation>Kolumna, przez którą przechodzi krzywa.</translation>
    </message>
    <message>
      <source>The column that the settings below are for.</source>
      <translation>Kolumna, której dotyczą poniższe ustawienia.</translation>
    </message>
    <message>
      <source>The column to be explained.</source>
      <translation>Kolumna, którą model ma objaśnić.</translation>
    </message>
    <message>
      <source>The column with a value for each strategy, such as the arm of a trial.</source>
      <translation>Kolumna z wartością dla każdej strategii, np. ramię badania.</translation>
    </message>
    <message>
      <source>The column “{column}” needs between 2 and {most} values, one for each strategy.</source>
      <translation>Kolumna „{column}” wymaga od 2 do {most} wartości, po jednej na strategię.</translation>
    </message>
    <message>
      <source>The column “{column}” of “{table}” is empty.</source>
      <translation>Kolumna „{column}” tabeli „{table}” jest pusta.</translation>
    </message>
    <message>
      <source>The columns that it writes, with commas between them.</source>
      <translation>Kolumny, które zapisuje, oddzielone przecinkami.</translation>
    </message>
    <message>
      <source>The command is on the clipboard.</source>
      <translation>Polecenie jest w schowku.</translation>
    </message>
    <message>
      <source>The command must hold {placeholder}, which stands for the name of that CSV file.</source>
      <translation>Polecenie musi zawierać {placeholder}, co oznacza nazwę tego pliku CSV.</translation>
    </message>
    <message>
      <source>The computation worked, but the model misses the data.</source>
      <translation>Obliczenia się powiodły, ale model rozmija się z danymi.</translation>
    </message>
    <message>
      <source>The constraints on the calibrated parameters have changed since the run. Run the calibration again.</source>
      <translation>Ograniczenia kalibrowanych parametrów zmieniły się od przebiegu. Uruchom kalibrację ponownie.</translation>
    </message>
    <message>
      <source>The correction is 'trapezoid', 'end' or 'none'.</source>
      <translation>Poprawka to 'trapezoid', 'end' albo 'none'.</translation>
    </message>
    <message>
      <source>The cost is written as one total over time, which cannot be split into years. Give it by state or by flow.</source>
      <translation>Koszt zapisano jako jedną sumę w czasie, której nie da się podzielić na lata. Podaj go według stanu lub przepływu.</translation>
    </message>
    <message>
      <source>The cost-effectiveness plane</source>
      <translation>Płaszczyzna opłacalności</translation>
    </message>
    <message>
      <source>The count that is drawn for each particle.</source>
      <translation>Liczebność rysowana dla każdej cząstki.</translation>
    </message>
    <message>
      <source>The counts are</source>
      <translation>Liczebności są</translation>
    </message>
    <message>
      <source>The counts reach {count:,.0f}, which is more than the population.</source>
      <translation>Liczebności sięgają {count:,.0f}, czyli więcej niż populacja.</translation>
    </message>
    <message>
      <source>The covariance needs {count} rows: the whole square, or the triangle up to the diagonal.</source>
      <translation>Kowariancja wymaga wierszy w liczbie {count}: całego kwadratu albo trójkąta do przekątnej.</translation>
    </message>
    <message>
      <source>The covariance of “{first}” and “{second}” is given as both {one} and {other}.</source>
      <translation>Kowariancję „{first}” i „{second}” podano zarówno jako {one}, jak i {other}.</translation>
    </message>
    <message>
      <source>The coverage</source>
      <translation>Wyszczepienie</translation>
    </message>
    <message>
      <source>The curve has no arm “{name}”. {hint}</source>
      <translation>Krzywa nie ma ramienia „{name}”. {hint}</translation>
    </message>
    <message>
      <source>The curve is drawn here once the questions are answered.</source>
      <translation>Krzywa pojawi się tutaj po udzieleniu odpowiedzi.</translation>
    </message>
    <message>
      <source>The curve of the rebuilt times</source>
      <translation>Krzywa odtworzonych czasów</translation>
    </message>
    <message>
      <source>The curve of “{arm}” ends at {end:g}, but there are patients at risk at {time:g}. Use one unit of time for both, and digitise the curve to its end.</source>
      <translation>Krzywa „{arm}” kończy się w {end:g}, a w chwili {time:g} są jeszcze narażeni pacjenci. Użyj jednej jednostki czasu i odczytaj krzywą do końca.</translation>
    </message>
    <message>
      <source>The curve of “{arm}” needs at least two points.</source>
      <translation>Krzywa „{arm}” wymaga co najmniej dwóch punktów.</translation>
    </message>
    <message>
      <source>The curve of “{arm}” rises by more than a slip of the hand, near time {time:g}. If the table holds several curves, say which column tells them apart. If it is the share with the event, take it from 1.</source>
      <translation>Krzywa „{arm}” rośnie w pobliżu czasu {time:g} bardziej, niż tłumaczy to drgnięcie ręki. Jeśli tabela zawiera kilka krzywych, wskaż kolumnę, która je rozróżnia. Jeśli to odsetek ze zdarzeniem, odejmij go od 1.</translation>
    </message>
    <message>
      <source>The curve that is used is bold.</source>
      <translation>Użyta krzywa jest pogrubiona.</translation>
    </message>
    <message>
      <source>The curves are those of a person with the values that the strategies give to {names}, and not averages over the people in the data.</source>
      <translation>Krzywe dotyczą osoby o wartościach, które strategie nadają zmiennym {names}, i nie są średnimi po osobach w danych.</translation>
    </message>
    <message>
      <source>The curves would end at {until}, and they begin at {start}.</source>
      <translation>Krzywe kończyłyby się w chwili {until}, a zaczynają się w chwili {start}.</translation>
    </message>
    <message>
      <source>The cycles run from 1 to {last:,}.</source>
      <translation>Cykle biegną od 1 do {last:,}.</translation>
    </message>
    <message>
      <source>The data</source>
      <translation>Dane</translation>
    </message>
    <message>
      <source>The data are</source>
      <translation>Dane są</translation>
    </message>
    <message>
      <source>The data are consistent with the fitted model: no check of the residuals found a miss.</source>
      <translation>Dane są zgodne z dopasowanym modelem: żadna kontrola reszt nie wykazała rozbieżności.</translation>
    </message>
    <message>
      <source>The data are consistent with the fitted model: they lie among its simulations.</source>
      <translation>Dane są zgodne z dopasowanym modelem: leżą wśród jego symulacji.</translation>
    </message>
    <message>
      <source>The data are impossible at the given start, so the search began at {place}.</source>
      <translation>W podanym punkcie startowym dane są niemożliwe, więc szukanie zaczęto od {place}.</translation>
    </message>
    <message>
      <source>The data are too short to be cut {ahead:g} before their end. Choose a shorter forecast.</source>
      <translation>Dane są za krótkie, by odciąć je o {ahead:g} przed końcem. Wybierz krótszą prognozę.</translation>
    </message>
    <message>
      <source>The data do not tell {names} apart: the posterior lies along a ridge (correlation {correlation:.2f}), and the interval of {widest} spans {share:.0%} of its prior's. The prior decides where on the ridge the answer lies. Another target, or a better prior, would settle it.</source>
      <translation>Dane nie rozróżniają {names}: rozkład a posteriori leży wzdłuż grzbietu (korelacja {correlation:.2f}), a przedział dla {widest} obejmuje {share:.0%} przedziału a priori. O miejscu odpowiedzi na grzbiecie decyduje rozkład a priori. Rozstrzygnąłby to inny cel lub lepszy rozkład a priori.</translation>
    </message>
    <message>
      <source>The data end at {last}, and the next observation would come after {until}. Forecast further ahead.</source>
      <translation>Dane kończą się w chwili {last}, a następna obserwacja wypadłaby po {until}. Wydłuż horyzont prognozy.</translation>
    </message>
    <message>
      <source>The data end at {time}. A change before then asks what would have happened.</source>
      <translation>Koniec danych: {time}. Wcześniejsza zmiana to pytanie o to, co by się stało.</translation>
    </message>
    <message>
      <source>The data go beyond the last knot of the spline of {name}, at {knot}, so it is level through the later rows. To let it change there, spread its knots again.</source>
      <translation>Dane wykraczają poza ostatni węzeł splajnu {name} ({knot}), więc w późniejszych wierszach jest on stały. Aby mógł się tam zmieniać, rozłóż węzły ponownie.</translation>
    </message>
    <message>
      <source>The data hardly limit {names}: the likelihood is almost level along a curved ridge, and its maximum may be at infinity. Use priors, bounds or a simpler model.</source>
      <translation>Dane prawie nie ograniczają {names}: wiarygodność jest niemal płaska wzdłuż zakrzywionego grzbietu, a jej maksimum może leżeć w nieskończoności. Użyj rozkładów a priori, granic lub prostszego modelu.</translation>
    </message>
    <message>
      <source>The data lie far from even the closest simulations. The model or its priors may be unable to produce them.</source>
      <translation>Dane leżą daleko nawet od najbliższych symulacji. Model lub jego rozkłady a priori mogą nie być w stanie ich wytworzyć.</translation>
    </message>
    <message>
      <source>The data say little about {names}: the posterior is about as wide as the prior.</source>
      <translation>Dane mało mówią o {names}: rozkład a posteriori jest prawie tak szeroki jak a priori.</translation>
    </message>
    <message>
      <source>The data say nothing of a change at {at:g}. Each must be between {first:g} and {last:g}.</source>
      <translation>Dane nic nie mówią o zmianie w punkcie {at:g}. Każda musi leżeć między {first:g} a {last:g}.</translation>
    </message>
    <message>
      <source>The dates are split over the columns {columns}. Write them in one, like 2020-03-25.</source>
      <translation>Daty są rozdzielone między kolumny {columns}. Zapisz je w jednej, np. 2020-03-25.</translation>
    </message>
    <message>
      <source>The day of the week needs dates. Use a column of dates, or give the “Date of time 0”.</source>
      <translation>Dzień tygodnia wymaga dat. Użyj kolumny dat albo wypełnij pole „Data chwili 0”.</translation>
    </message>
    <message>
      <source>The day of the week needs dates. Use a column of dates, or say which date is time 0 with “origin”.</source>
      <translation>Dzień tygodnia wymaga dat. Użyj kolumny dat albo podaj w „origin”, która data jest chwilą 0.</translation>
    </message>
    <message>
      <source>The deaths are</source>
      <translation>Zgony są</translation>
    </message>
    <message>
      <source>The decision</source>
      <translation>Decyzja</translation>
    </message>
    <message>
      <source>The decision does not fit the new model, and goes with the old one. Undo brings both back.</source>
      <translation>Decyzja nie pasuje do nowego modelu i zostaje usunięta wraz ze starym. Cofnięcie przywraca jedno i drugie.</translation>
    </message>
    <message>
      <source>The decision draws a {family} curve with parameters that “{target}” fitted in another family. To follow that target, write survival_of('{target}', t) in place of the curve.</source>
      <translation>Decyzja używa krzywej {family} z parametrami, które cel „{target}” dopasował w innej rodzinie. Aby podążać za tym celem, wpisz survival_of('{target}', t) zamiast krzywej.</translation>
    </message>
    <message>
      <source>The decision has no cost yet. Give costs to states or flows, or fill in “Other cost”.</source>
      <translation>Decyzja nie ma jeszcze kosztu. Nadaj koszty stanom lub przepływom albo wypełnij pole „Inny koszt”.</translation>
    </message>
    <message>
      <source>The decision has no cost yet. Give costs to states or flows, or write “cost”.</source>
      <translation>Decyzja nie ma jeszcze kosztu. Przypisz koszty stanom lub przepływom albo wpisz „cost”.</translation>
    </message>
    <message>
      <source>The decision has no effect yet. Give utilities to states or flows, or fill in “Other effect”.</source>
      <translation>Decyzja nie ma jeszcze efektu. Nadaj użyteczności stanom lub przepływom albo wypełnij pole „Inny efekt”.</translation>
    </message>
    <message>
      <source>The decision has no effect yet. Give utilities to states or flows, or write “effect”.</source>
      <translation>Decyzja nie ma jeszcze efektu. Przypisz użyteczności stanom lub przepływom albo wpisz „effect”.</translation>
    </message>
    <message>
      <source>The decision problem</source>
      <translation>Problem decyzyjny</translation>
    </message>
    <message>
      <source>The decision tree</source>
      <translation>Drzewo decyzyjne</translation>
    </message>
    <message>
      <source>The decision uses this curve: {family}.</source>
      <translation>Decyzja używa tej krzywej: {family}.</translation>
    </message>
    <message>
      <source>The decision’s amounts are taken as those of {people} people.</source>
      <translation>Przyjęto, że kwoty decyzji dotyczą tej liczby osób: {people}.</translation>
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>Szczegóły są w {path}</translation>
    </message>
    <message>
      <source>The dose</source>
      <translation>Dawka</translation>
    </message>
    <message>
      <source>The draws were made under the prior {old} for {name}, and were reweighted to {new} by the ratio of the two priors.</source>
      <translation>Losowania wykonano przy rozkładzie a priori {old} dla {name} i przeważono do {new} ilorazem obu rozkładów.</translation>
    </message>
    <message>
      <source>The draws were then thinned to their effective sample size.</source>
      <translation>Losowania następnie przerzedzono do ich efektywnej liczebności próby.</translation>
    </message>
    <message>
      <source>The dynamics are random, so each result is a mean over {runs:,} runs.</source>
      <translation>Dynamika jest losowa, więc każdy wynik to średnia z przebiegów ({runs:,}).</translation>
    </message>
    <message>
      <source>The dynamics are stochastic, so particle MCMC was used.</source>
      <translation>Dynamika jest stochastyczna, więc użyto cząsteczkowego MCMC.</translation>
    </message>
    <message>
      <source>The efficacy</source>
      <translation>Skuteczność</translation>
    </message>
    <message>
      <source>The end of the oldest band</source>
      <translation>Koniec najstarszego przedziału</translation>
    </message>
    <message>
      <source>The epidemic curve</source>
      <translation>Krzywa epidemiczna</translation>
    </message>
    <message>
      <source>The equation “{equation}” reads “{column}” from this table and from another. Give each table an equation of its own first.</source>
      <translation>Równanie „{equation}” czyta „{column}” z tej i z innej tabeli. Najpierw daj każdej tabeli osobne równanie.</translation>
    </message>
    <message>
      <source>The equations could not be solved past time {time:g}: a rate is not a number there, or a state grows without limit.</source>
      <translation>Równań nie udało się rozwiązać poza chwilę {time:g}: któreś tempo nie jest tam liczbą albo stan rośnie bez granic.</translation>
    </message>
    <message>
      <source>The equations refer to each other in too long a chain.</source>
      <translation>Równania odwołują się do siebie w zbyt długim ciągu.</translation>
    </message>
    <message>
      <source>The equations were solved by an adaptive Runge–Kutta pair (Tsitouras 2011), or by a Rosenbrock pair wherever they proved stiff (Hairer and Wanner 1996).</source>
      <translation>Równania rozwiązano adaptacyjną parą Rungego–Kutty (Tsitouras 2011), a tam, gdzie okazały się sztywne, parą Rosenbrocka (Hairer i Wanner 1996).</translation>
    </message>
    <message>
      <source>The errors of “{name}” have the wrong shape: {observed:.0%} of the rows lie below the level that should have {expected:.0%} below it. {remedy}</source>
      <translation>Błędy celu „{name}” mają niewłaściwy kształt: {observed:.0%} wierszy leży poniżej poziomu, pod którym powinno być {expected:.0%}. {remedy}</translation>
    </message>
    <message>
      <source>The estimate is the optimiser’s. For the bands the same likelihood was sampled, with the priors where there are any.</source>
      <translation>Oszacowanie pochodzi od optymalizatora. Pasma uzyskano, losując z tej samej wiarygodności, z rozkładami a priori tam, gdzie je podano.</translation>
    </message>
    <message>
      <source>The event is</source>
      <translation>Zdarzenie to</translation>
    </message>
    <message>
      <source>The events have too few distinct times for any of these splines.</source>
      <translation>Zdarzenia mają za mało różnych czasów dla któregokolwiek z tych splajnów.</translation>
    </message>
    <message>
      <source>The events have too few distinct times to place a spline’s inner knots ({inner}). Use fewer knots.</source>
      <translation>Zdarzenia mają za mało różnych czasów, by umieścić wewnętrzne węzły splajnu ({inner}). Użyj mniej węzłów.</translation>
    </message>
    <message>
      <source>The evidence is not given, since too few of the proposals fell within the posterior.</source>
      <translation>Nie podano wiarygodności brzegowej, bo zbyt mało propozycji trafiło w rozkład a posteriori.</translation>
    </message>
    <message>
      <source>The examples that come with Calibrant cannot be changed. Save in another folder.</source>
      <translation>Przykładów dołączonych do programu Calibrant nie można zmieniać. Zapisz w innym folderze.</translation>
    </message>
    <message>
      <source>The expected information has no closed form here, so standard errors are from its estimate by the outer product of the rows' scores.</source>
      <translation>Informacja oczekiwana nie ma tu postaci jawnej, więc błędy standardowe pochodzą z jej oszacowania iloczynem zewnętrznym funkcji wynikowych wierszy.</translation>
    </message>
    <message>
      <source>The exported tables have every time.</source>
      <translation>Eksportowane tabele zawierają wszystkie chwile.</translation>
    </message>
    <message>
      <source>The expression ends too soon.</source>
      <translation>Wyrażenie kończy się za wcześnie.</translation>
    </message>
    <message>
      <source>The fall of “{name}” can be counted only in a model with no states, at an amount that does not change in time. With states, name an arrow such as “* -&gt; Dead”.</source>
      <translation>Spadek „{name}” można liczyć tylko w modelu bez stanów, przy kwocie stałej w czasie. Gdy są stany, wskaż strzałkę, np. „* -&gt; Dead”.</translation>
    </message>
    <message>
      <source>The families have no covariates: they leave out {names}, so each curve is that of its whole group, and is not adjusted for differences between groups.</source>
      <translation>Rodziny nie mają zmiennych towarzyszących: pomijają {names}, więc każda krzywa dotyczy całej grupy i nie jest skorygowana o różnice między grupami.</translation>
    </message>
    <message>
      <source>The fewest rows in the posterior table; it gets more if the run is precise enough to need them.</source>
      <translation>Najmniejsza liczba wierszy tabeli a posteriori; będzie ich więcej, jeśli wymaga tego dokładność przebiegu.</translation>
    </message>
    <message>
      <source>The file could not be read or written: {reason}.</source>
      <translation>Nie udało się odczytać lub zapisać pliku: {reason}.</translation>
    </message>
    <message>
      <source>The filter collapses at {time} in “{target}”, where its {particles:,} particles are worth only {size:.1f}. The model can hardly explain that observation.</source>
      <translation>Filtr załamuje się w chwili {time} w „{target}”, gdzie efektywna liczba cząstek to tylko {size:.1f} z {particles:,}. Model ledwie potrafi wyjaśnić tę obserwację.</translation>
    </message>
    <message>
      <source>The filter could not follow the data at any of {tried:,} parameter sets. {reason} The model makes that impossible, or too rare for the particles to meet. It may lack something, such as imported cases or false reports.</source>
      <translation>Filtr nie zdołał podążyć za danymi przy żadnym z zestawów parametrów (sprawdzono: {tried:,}). {reason} W modelu jest to niemożliwe albo zbyt rzadkie, by cząstki na to trafiły. Może w nim czegoś brakować, na przykład przypadków zawleczonych lub fałszywych zgłoszeń.</translation>
    </message>
    <message>
      <source>The filter failed at all of {tried:,} parameter sets. {reason}</source>
      <translation>Filtr zawiódł przy wszystkich zestawach parametrów (sprawdzono: {tried:,}). {reason}</translation>
    </message>
    <message>
      <source>The filter had {particles:,} particles. The best log-likelihood found is {value:.2f}, with a Monte Carlo error of {error:.2f}.</source>
      <translation>Liczba cząstek filtru: {particles:,}. Najlepsza znaleziona log-wiarygodność wynosi {value:.2f}, z błędem Monte Carlo {error:.2f}.</translation>
    </message>
    <message>
      <source>The filter is weakest at {time} in “{target}”, where its {particles:,} particles are worth {size:.0f}.</source>
      <translation>Filtr jest najsłabszy w chwili {time} w „{target}”, gdzie efektywna liczba cząstek to {size:.0f} z {particles:,}.</translation>
    </message>
    <message>
      <source>The filter’s effective size</source>
      <translation>Efektywna wielkość filtru</translation>
    </message>
    <message>
      <source>The filter’s particles</source>
      <translation>Cząstki filtru</translation>
    </message>
    <message>
      <source>The first column only counts the rows, and is left out.</source>
      <translation>Pierwsza kolumna tylko numeruje wiersze i została pominięta.</translation>
    </message>
    <message>
      <source>The first is cycle 1.</source>
      <translation>Pierwszy to cykl 1.</translation>
    </message>
    <message>
      <source>The first time that is fitted.</source>
      <translation>Pierwszy dopasowywany czas.</translation>
    </message>
    <message>
      <source>The first time to fit</source>
      <translation>Pierwszy czas do dopasowania</translation>
    </message>
    <message>
      <source>The first {count} parameters.</source>
      <translation>Początkowe parametry ({count}).</translation>
    </message>
    <message>
      <source>The first {count} rows</source>
      <translation>Początkowe wiersze ({count})</translation>
    </message>
    <message>
      <source>The first {count} rows.</source>
      <translation>Pierwsze wiersze ({count}).</translation>
    </message>
    <message>
      <source>The first {count} targets.</source>
      <translation>Początkowe cele ({count}).</translation>
    </message>
    <message>
      <source>The first {iterations:,} iterations of each chain were warm-up, and were discarded.</source>
      <translation>Początkowe iteracje każdego łańcucha ({iterations:,}) były rozgrzewką i zostały odrzucone.</translation>
    </message>
    <message>
      <source>The first {shown} of {count} rows.</source>
      <translation>Początkowe wiersze: {shown} z {count}.</translation>
    </message>
    <message>
      <source>The fit is best at the limit of {names}, where nobody is cured. The other estimates are those of the model with no cured fraction. Use it instead.</source>
      <translation>Dopasowanie jest najlepsze przy granicznej wartości {names}, gdzie nikt nie jest wyleczony. Pozostałe oszacowania są takie jak w modelu bez frakcji wyleczonych. Użyj tego modelu.</translation>
    </message>
    <message>
      <source>The fit is best at the limit of {names}, where the distribution becomes a {simpler}: the data scatter no more than that allows. Use the {simpler} instead. It gives the same other estimates.</source>
      <translation>Dopasowanie jest najlepsze przy granicznej wartości {names}, gdzie rozkład przechodzi w {simpler}: rozrzut danych nie jest większy, niż on dopuszcza. Użyj rozkładu {simpler}. Daje on te same pozostałe oszacowania.</translation>
    </message>
    <message>
      <source>The fit to the data up to {cutoff} has the verdict “{grade}”: {reason}</source>
      <translation>Dopasowanie do danych do {cutoff} ma ocenę „{grade}”: {reason}</translation>
    </message>
    <message>
      <source>The fit to {names} could not be checked.</source>
      <translation>Nie udało się sprawdzić dopasowania do: {names}.</translation>
    </message>
    <message>
      <source>The fit was checked against data simulated from the fitted model.</source>
      <translation>Dopasowanie sprawdzono, porównując dane z symulacjami z dopasowanego modelu.</translation>
    </message>
    <message>
      <source>The fit was checked by randomised quantile residuals (Dunn and Smyth 1996), with a chance of a false alarm of at most {level:.0%}.</source>
      <translation>Dopasowanie sprawdzono randomizowanymi resztami kwantylowymi (Dunn i Smyth 1996), przy prawdopodobieństwie fałszywego alarmu najwyżej {level:.0%}.</translation>
    </message>
    <message>
      <source>The fitted model is within the range of every target.</source>
      <translation>Dopasowany model mieści się w zakresie każdego celu.</translation>
    </message>
    <message>
      <source>The force of infection is</source>
      <translation>Siła zakażenia jest</translation>
    </message>
    <message>
      <source>The force of infection, from how many are seropositive at each age.</source>
      <translation>Siła zakażenia na podstawie liczby seropozytywnych w każdym wieku.</translation>
    </message>
    <message>
      <source>The force of infection: the rate at which seronegative people are infected.</source>
      <translation>Siła zakażenia: intensywność, z jaką zakażają się osoby seronegatywne.</translation>
    </message>
    <message>
      <source>The formula has nothing to estimate. Give it a name that is not a column.</source>
      <translation>We wzorze nie ma czego szacować. Użyj nazwy, która nie jest kolumną.</translation>
    </message>
    <message>
      <source>The frontier marks the strategy with the highest mean net benefit, which need not be the likeliest best.</source>
      <translation>Granica wskazuje strategię o najwyższej średniej korzyści netto, która nie musi być najczęściej najlepsza.</translation>
    </message>
    <message>
      <source>The function raised an error.</source>
      <translation>Funkcja zgłosiła błąd.</translation>
    </message>
    <message>
      <source>The generation time</source>
      <translation>Czas generacji</translation>
    </message>
    <message>
      <source>The hazard in the data</source>
      <translation>Hazard w danych</translation>
    </message>
    <message>
      <source>The hazard is not constant: try a Weibull, or compare the survival families.</source>
      <translation>Hazard nie jest stały: spróbuj rozkładu Weibulla albo porównaj rodziny rozkładów przeżycia.</translation>
    </message>
    <message>
      <source>The heading “{heading}” in “{file}” begins like the dates beside it, but is not a date. Write it as they are written, or begin it with a word if its column is not one of them.</source>
      <translation>Nagłówek „{heading}” w pliku „{file}” zaczyna się jak sąsiednie daty, ale nie jest datą. Zapisz go tak jak one albo zacznij go od słowa, jeśli ta kolumna do nich nie należy.</translation>
    </message>
    <message>
      <source>The heading “{heading}” is not a date, so its column is not read as rows.</source>
      <translation>Nagłówek „{heading}” nie jest datą, więc jego kolumna nie jest odczytywana jako wiersze.</translation>
    </message>
    <message>
      <source>The heading “{heading}” is read as “{time}”.</source>
      <translation>Nagłówek „{heading}” jest odczytywany jako „{time}”.</translation>
    </message>
    <message>
      <source>The heading “{value}” in “{file}”</source>
      <translation>Nagłówek „{value}” w pliku „{file}”</translation>
    </message>
    <message>
      <source>The horizon must be a time greater than 0.</source>
      <translation>Horyzont musi być czasem większym od 0.</translation>
    </message>
    <message>
      <source>The horizon must end after it begins, at {begin:g}.</source>
      <translation>Horyzont musi kończyć się po swoim początku, {begin:g}.</translation>
    </message>
    <message>
      <source>The hub’s own code for the place.</source>
      <translation>Kod miejsca używany przez hub.</translation>
    </message>
    <message>
      <source>The incubation period, and any delay in reporting. It has a gamma distribution.</source>
      <translation>Okres wylęgania wraz z opóźnieniem zgłoszenia. Ma rozkład gamma.</translation>
    </message>
    <message>
      <source>The infectious period</source>
      <translation>Okres zakaźności</translation>
    </message>
    <message>
      <source>The information matrix is singular: the data cannot tell {names} apart, as a change in one is made up by the others. Their values here are one of many that fit equally well. Fix one, or add a target.</source>
      <translation>Macierz informacji jest osobliwa: dane nie rozróżniają {names}, bo zmianę jednego wyrównują pozostałe. Podane wartości to jedne z wielu pasujących równie dobrze. Ustal jeden parametr albo dodaj cel.</translation>
    </message>
    <message>
      <source>The information matrix is singular: {names} has no effect on the likelihood here, so its value is arbitrary. Remove it, or add a target that depends on it.</source>
      <translation>Macierz informacji jest osobliwa: {names} nie wpływa tu na wiarygodność, więc wartość jest dowolna. Usuń ten parametr albo dodaj cel, który od niego zależy.</translation>
    </message>
    <message>
      <source>The information matrix that the standard errors come from. Automatic is the observed or, for Fisher scoring, the expected where that has a closed form.</source>
      <translation>Macierz informacji, z której pochodzą błędy standardowe. Automatycznie: obserwowana, a dla scoringu Fishera oczekiwana, jeśli ma postać jawną.</translation>
    </message>
    <message>
      <source>The interval from {lower:g} to {upper:g} is empty, or outside its scale.</source>
      <translation>Przedział od {lower:g} do {upper:g} jest pusty lub wykracza poza swoją skalę.</translation>
    </message>
    <message>
      <source>The interval is that of the model’s value, without the noise of an observation.</source>
      <translation>To przedział wartości modelu, bez szumu obserwacji.</translation>
    </message>
    <message>
      <source>The interval of a derived quantity is its range over the matching region of the parameters or, where that is a poor guide, comes from its profile likelihood.</source>
      <translation>Przedział wielkości pochodnej to jej zakres w odpowiednim obszarze parametrów, a gdy to przybliżenie jest słabe, pochodzi z jej profilu wiarygodności.</translation>
    </message>
    <message>
      <source>The interval of {names} is near a bound, and is only approximate. A profile would be exact.</source>
      <translation>Przedział dla {names} leży blisko granicy i jest tylko przybliżony. Profil dałby dokładny.</translation>
    </message>
    <message>
      <source>The intervals of {names} are from the profile likelihood, since Wald's would be a poor guide.</source>
      <translation>Przedziały dla {names} pochodzą z profilu wiarygodności, bo przedziały Walda byłyby tu zawodne.</translation>
    </message>
    <message>
      <source>The intervals of {names} rest on only {ess:,.0f} effective draws. At least {needed} are needed.</source>
      <translation>Przedziały dla {names} opierają się na efektywnej liczbie losowań równej tylko {ess:,.0f}. Potrzeba co najmniej {needed}.</translation>
    </message>
    <message>
      <source>The language will change when Calibrant is next started.</source>
      <translation>Język zmieni się przy następnym uruchomieniu programu Calibrant.</translation>
    </message>
    <message>
      <source>The largest value in “{column}” was {before:g} when it was said to be per {per:g}, and is now {now:g}. Has its unit changed?</source>
      <translation>Największa wartość w „{column}” wynosiła {before:g}, gdy podano, że jest liczona na {per:g}, a teraz wynosi {now:g}. Czy zmieniła się jednostka?</translation>
    </message>
    <message>
      <source>The largest value in “{column}” was {before:g} when it was said to be per {per:g}, and is now {now:g}. Has its unit changed? Set “per”, and remove “largest”.</source>
      <translation>Największa wartość w „{column}” wynosiła {before:g}, gdy podano, że jest liczona na {per:g}, a teraz wynosi {now:g}. Czy zmieniła się jednostka? Ustaw „per” i usuń „largest”.</translation>
    </message>
    <message>
      <source>The last run gives no prediction for the new rows.</source>
      <translation>Poprzedni przebieg nie daje przewidywań dla nowych wierszy.</translation>
    </message>
    <message>
      <source>The last run’s draws show where to sample, so IMIS was used.</source>
      <translation>Losowania poprzedniego przebiegu pokazują, gdzie próbkować, więc użyto IMIS.</translation>
    </message>
    <message>
      <source>The last time that is fitted.</source>
      <translation>Ostatni dopasowywany czas.</translation>
    </message>
    <message>
      <source>The last time to fit</source>
      <translation>Ostatni czas do dopasowania</translation>
    </message>
    <message>
      <source>The latent period</source>
      <translation>Okres utajenia</translation>
    </message>
    <message>
      <source>The latest counts are incomplete</source>
      <translation>Najnowsze liczby są niepełne</translation>
    </message>
    <message>
      <source>The latest counts of {name} were corrected for right truncation, with a reporting delay of {delay}.</source>
      <translation>Najnowsze liczby w {name} skorygowano o ucięcie prawostronne, z opóźnieniem zgłoszeń {delay}.</translation>
    </message>
    <message>
      <source>The latest counts of “{target}” are incomplete. The bands are of the counts once all reports are in.</source>
      <translation>Najnowsze liczby „{target}” są niepełne. Pasma dotyczą liczb po nadejściu wszystkich zgłoszeń.</translation>
    </message>
    <message>
      <source>The leaves start the cohort, so the strategies cannot begin later. Empty “Changes act from”.</source>
      <translation>Kohortę rozpoczynają liście, więc strategie nie mogą zacząć się później. Wyczyść pole „Zmiany działają od”.</translation>
    </message>
    <message>
      <source>The leaves start the cohort, so the strategies cannot begin later. Remove “from”.</source>
      <translation>Kohortę rozpoczynają liście, więc strategie nie mogą zacząć się później. Usuń „from”.</translation>
    </message>
    <message>
      <source>The left side is a running total</source>
      <translation>Lewa strona jest sumą narastającą</translation>
    </message>
    <message>
      <source>The length of a walk’s steps</source>
      <translation>Długość kroków błądzenia</translation>
    </message>
    <message>
      <source>The length of the campaign</source>
      <translation>Czas trwania kampanii</translation>
    </message>
    <message>
      <source>The length of time</source>
      <translation>Długość czasu</translation>
    </message>
    <message>
      <source>The lesson asks for a method called “{name}”, and there is none. {hint}</source>
      <translation>Lekcja wymaga metody „{name}”, a takiej nie ma. {hint}</translation>
    </message>
    <message>
      <source>The lesson is in {path}, with its tables.</source>
      <translation>Lekcja wraz z tabelami jest w {path}.</translation>
    </message>
    <message>
      <source>The life table's column of ages.</source>
      <translation>Kolumna wieku w tablicy trwania życia.</translation>
    </message>
    <message>
      <source>The life table's column of rates or probabilities.</source>
      <translation>Kolumna współczynników lub prawdopodobieństw w tablicy trwania życia.</translation>
    </message>
    <message>
      <source>The likelihood alone would leave each knot of the walk “{name}” free of the one before it. Maximise the posterior, or use the automatic method.</source>
      <translation>Sama wiarygodność nie wiązałaby węzłów błądzenia „{name}” z poprzednimi. Maksymalizuj gęstość a posteriori albo użyj metody automatycznej.</translation>
    </message>
    <message>
      <source>The likelihood alone, or the likelihood times the priors.</source>
      <translation>Sama wiarygodność albo wiarygodność razy rozkłady a priori.</translation>
    </message>
    <message>
      <source>The likelihood has at least {count} optima, and only one start reached this one, so there may well be a higher one.</source>
      <translation>Wiarygodność ma kilka optimów (co najmniej {count}), a do tego doszedł tylko jeden start, więc może istnieć wyższe.</translation>
    </message>
    <message>
      <source>The likelihood has no clear peak here, so there are no standard errors. The data may not decide every parameter. Hold some constant, or give them priors.</source>
      <translation>Wiarygodność nie ma tu wyraźnego szczytu, więc nie ma błędów standardowych. Dane mogą nie wyznaczać każdego parametru. Ustal niektóre albo nadaj im rozkłady a priori.</translation>
    </message>
    <message>
      <source>The likelihood has no finite maximum: it grows without limit as {names} nears its bound. The model passes exactly through some or all of the data.</source>
      <translation>Wiarygodność nie ma skończonego maksimum: rośnie bez końca, gdy {names} zbliża się do granicy. Model przechodzi dokładnie przez część danych lub przez wszystkie.</translation>
    </message>
    <message>
      <source>The likelihood has no finite maximum: it never falls as {names} go further out. This happens when a predictor separates the outcomes, a group has no events, or an effect has died away. Use priors, bounds or a simpler model.</source>
      <translation>Wiarygodność nie ma skończonego maksimum: nie spada przy oddalaniu się {names}. Tak bywa, gdy predyktor rozdziela wyniki, w grupie nie ma zdarzeń albo efekt wygasł. Użyj rozkładów a priori, granic lub prostszego modelu.</translation>
    </message>
    <message>
      <source>The likelihood is nearly level where the interval of {name} ends, at {end:.3g}. That end has a Monte Carlo error of {error:.2g} or more, and the data barely set it. A prior would.</source>
      <translation>Wiarygodność jest niemal płaska tam, gdzie kończy się przedział dla {name}, przy {end:.3g}. Ten koniec ma błąd Monte Carlo {error:.2g} lub większy, a dane ledwie go wyznaczają. Wyznaczyłby go rozkład a priori.</translation>
    </message>
    <message>
      <source>The likelihood is zero at the start, and at {tried} other places that were tried. Give the parameters starts at which the data are possible.</source>
      <translation>Wiarygodność jest zerowa na starcie i w innych sprawdzonych miejscach ({tried}). Nadaj parametrom wartości startowe, przy których dane są możliwe.</translation>
    </message>
    <message>
      <source>The likelihood jumps along a combination of {names}, so no search can be sure to have found its highest step.</source>
      <translation>Wiarygodność zmienia się skokowo wzdłuż kombinacji {names}, więc żadne przeszukiwanie nie daje pewności, że znaleziono jej najwyższy stopień.</translation>
    </message>
    <message>
      <source>The likelihood jumps in {names}, so nearby values fit just as well and there is no standard error. A sampler gives the probability of each step.</source>
      <translation>Wiarygodność zmienia się skokowo wzdłuż {names}, więc pobliskie wartości pasują równie dobrze i nie ma błędu standardowego. Próbnik podaje prawdopodobieństwo każdego stopnia.</translation>
    </message>
    <message>
      <source>The likelihood levels off far below its peak, so with no prior, {names} had to be kept within {errors:,} standard errors of the estimate. No draw came near those bounds.</source>
      <translation>Wiarygodność wypłaszcza się daleko poniżej szczytu, więc przy braku rozkładu a priori trzeba było utrzymać {names} w pobliżu oszacowania (liczba błędów standardowych: {errors:,}). Żadne losowanie nie zbliżyło się do tych granic.</translation>
    </message>
    <message>
      <source>The likelihood of stochastic dynamics can only be estimated, so {method} cannot fit this model. Use pmcmc.</source>
      <translation>Wiarygodność dynamiki stochastycznej można tylko oszacować, więc {method} nie dopasuje tego modelu. Użyj pmcmc.</translation>
    </message>
    <message>
      <source>The likelihood of the target “{target}” is not a number here. Look for a negative mean or sd, a probability above 1, or a division by 0.</source>
      <translation>Wiarygodność celu „{target}” nie jest tu liczbą. Poszukaj ujemnej średniej lub odchylenia, prawdopodobieństwa powyżej 1 albo dzielenia przez 0.</translation>
    </message>
    <message>
      <source>The likelihood still slopes here, most along {names}. The best fit may lie against a constraint or on a corner of the likelihood, where standard errors do not apply.</source>
      <translation>Wiarygodność wciąż ma tu nachylenie, największe wzdłuż {names}. Najlepsze dopasowanie może leżeć na ograniczeniu lub na załamaniu wiarygodności, gdzie błędy standardowe nie mają zastosowania.</translation>
    </message>
    <message>
      <source>The likelihood was estimated by a particle filter with {particles:,} particles, which gave its log an sd of {noise:.2f}, and smoothed by local polynomials.</source>
      <translation>Wiarygodność oszacowano filtrem cząsteczkowym (cząstki: {particles:,}; odchylenie standardowe jej logarytmu: {noise:.2f}) i wygładzono lokalnymi wielomianami.</translation>
    </message>
    <message>
      <source>The likelihood was estimated by a particle filter with {particles:,} particles, which gave its log an sd of {noise:.2f}. The proposals were fitted to a tempered population (Duan and Fulop 2015).</source>
      <translation>Wiarygodność szacowano filtrem cząsteczkowym (liczba cząstek: {particles:,}), co dało jej logarytmowi odchylenie standardowe {noise:.2f}. Propozycje dopasowano do temperowanej populacji (Duan and Fulop 2015).</translation>
    </message>
    <message>
      <source>The likelihood's derivatives are not finite at the estimate, so it cannot be checked.</source>
      <translation>Pochodne wiarygodności nie są skończone w punkcie oszacowania, więc nie da się go sprawdzić.</translation>
    </message>
    <message>
      <source>The line of the file, as messages give it.</source>
      <translation>Linia pliku, tak jak podają ją komunikaty.</translation>
    </message>
    <message>
      <source>The line that names the columns.</source>
      <translation>Wiersz z nazwami kolumn.</translation>
    </message>
    <message>
      <source>The log posterior</source>
      <translation>Log-gęstość a posteriori</translation>
    </message>
    <message>
      <source>The low value of “{name}”, {low:g}, is above its high value, {high:g}.</source>
      <translation>Dolna wartość „{name}”, {low:g}, jest wyższa od górnej, {high:g}.</translation>
    </message>
    <message>
      <source>The mean cost of “{strategy}” rests on a few extreme draws. Narrow the priors, or set a horizon.</source>
      <translation>Średni koszt strategii „{strategy}” opiera się na kilku skrajnych losowaniach. Zawęź rozkłady a priori albo ustal horyzont.</translation>
    </message>
    <message>
      <source>The mean delay</source>
      <translation>Średnie opóźnienie</translation>
    </message>
    <message>
      <source>The mean effect of “{strategy}” rests on a few extreme draws. Narrow the priors, or set a horizon.</source>
      <translation>Średni efekt strategii „{strategy}” opiera się na kilku skrajnych losowaniach. Zawęź rozkłady a priori albo ustal horyzont.</translation>
    </message>
    <message>
      <source>The mean generation time</source>
      <translation>Średni czas generacji</translation>
    </message>
    <message>
      <source>The mean of “{name}” under “{strategy}” rests on a few extreme draws. Go by its interval, or count over a shorter time.</source>
      <translation>Średnia „{name}” przy „{strategy}” opiera się na kilku skrajnych losowaniach. Kieruj się przedziałem albo licz przez krótszy czas.</translation>
    </message>
    <message>
      <source>The mean or the sd of {names} would rest on a few extreme draws, and may not exist. Use the median and the interval.</source>
      <translation>Średnia lub sd dla: {names} opierałaby się na kilku skrajnych losowaniach i może nie istnieć. Użyj mediany i przedziału.</translation>
    </message>
    <message>
      <source>The mean time for which a case is infectious.</source>
      <translation>Średni czas, przez który chory jest zakaźny.</translation>
    </message>
    <message>
      <source>The mean time from being infected to becoming infectious.</source>
      <translation>Średni czas od zakażenia do początku zakaźności.</translation>
    </message>
    <message>
      <source>The mean time from one person's infection to those that they cause.</source>
      <translation>Średni czas od zakażenia jednej osoby do zakażeń, które ona powoduje.</translation>
    </message>
    <message>
      <source>The mean time from the end of infectiousness to death, in those who die.</source>
      <translation>Średni czas od końca zakaźności do zgonu u tych, którzy umierają.</translation>
    </message>
    <message>
      <source>The means and the covariance of “{name}”</source>
      <translation>Średnie i kowariancja „{name}”</translation>
    </message>
    <message>
      <source>The method {method} has no setting called “{name}”. {hint}</source>
      <translation>Metoda {method} nie ma ustawienia „{name}”. {hint}</translation>
    </message>
    <message>
      <source>The model</source>
      <translation>Model</translation>
    </message>
    <message>
      <source>The model against the targets</source>
      <translation>Model na tle celów</translation>
    </message>
    <message>
      <source>The model allows for “{label}” as it is</source>
      <translation>Model już uwzględnia „{label}”</translation>
    </message>
    <message>
      <source>The model also misses {names}.</source>
      <translation>Model rozmija się także z: {names}.</translation>
    </message>
    <message>
      <source>The model cannot be run from these values.</source>
      <translation>Modelu nie da się obliczyć dla tych wartości.</translation>
    </message>
    <message>
      <source>The model cannot meet {names} together: they lie {scale} times as far from it as their errors allow. At worst, for “{name}”, it is {where}. {remedy}</source>
      <translation>Model nie może jednocześnie spełnić celów {names}: ich odległość od niego to {scale} raza tyle, ile dopuszczają ich błędy. W najgorszym miejscu, dla „{name}”, daje {where}. {remedy}</translation>
    </message>
    <message>
      <source>The model could not be run for {share:.1%} of the parameter sets tried inside the posterior, so those are missing from it. {reason}</source>
      <translation>Modelu nie dało się obliczyć dla {share:.1%} zestawów parametrów wypróbowanych wewnątrz rozkładu a posteriori, więc ich w nim brakuje. {reason}</translation>
    </message>
    <message>
      <source>The model could not be run in {failures:,} of {draws:,} draws, which are left out.</source>
      <translation>Modelu nie udało się uruchomić w części losowań ({failures:,} z {draws:,}), które pominięto.</translation>
    </message>
    <message>
      <source>The model does not settle to an equilibrium before its start.</source>
      <translation>Model nie osiąga równowagi przed swoim początkiem.</translation>
    </message>
    <message>
      <source>The model failed for {count:,} draws, which were left out for all strategies.</source>
      <translation>Model zawiódł w części losowań ({count:,}), które pominięto dla wszystkich strategii.</translation>
    </message>
    <message>
      <source>The model failed for {failures:,} of {draws:,} draws, which are left out for all strategies. {reason}</source>
      <translation>Model zawiódł w części losowań ({failures:,} z {draws:,}), które pominięto dla wszystkich strategii. {reason}</translation>
    </message>
    <message>
      <source>The model fails to predict the validation target “{name}”: it is {where}. Check that the target measures what the model gives, or fit to it too.</source>
      <translation>Model nie przewiduje celu walidacyjnego „{name}”: daje {where}. Sprawdź, czy cel mierzy to, co podaje model, albo dopasuj model także do niego.</translation>
    </message>
    <message>
      <source>The model gives no chance to the observation {value:g} of the target “{target}”.</source>
      <translation>Model nie daje żadnych szans obserwacji {value:g} celu „{target}”.</translation>
    </message>
    <message>
      <source>The model gives no data for the target “{name}” at these true values.</source>
      <translation>Przy tych prawdziwych wartościach model nie daje danych dla celu „{name}”.</translation>
    </message>
    <message>
      <source>The model has a part that its “Kind” does not allow for.</source>
      <translation>Model ma część, której nie dopuszcza jego „Rodzaj”.</translation>
    </message>
    <message>
      <source>The model has also been edited since that run, which may account for some of the change.</source>
      <translation>Od tamtego przebiegu zmieniono także model, co może tłumaczyć część różnicy.</translation>
    </message>
    <message>
      <source>The model has changed since.</source>
      <translation>Model zmienił się od tego czasu.</translation>
    </message>
    <message>
      <source>The model has no arrow “{text}”. {hint}</source>
      <translation>Model nie ma strzałki „{text}”. {hint}</translation>
    </message>
    <message>
      <source>The model has no likelihood, so ABC-SMC was used.</source>
      <translation>Model nie ma wiarygodności, więc użyto ABC-SMC.</translation>
    </message>
    <message>
      <source>The model has no parameters to fit yet.</source>
      <translation>Model nie ma jeszcze parametrów do dopasowania.</translation>
    </message>
    <message>
      <source>The model has no state for those who have been infected, so R0 leaves out any who were immune at the start.</source>
      <translation>Model nie ma stanu dla osób, które przeszły zakażenie, więc R0 pomija tych, którzy byli odporni na początku.</translation>
    </message>
    <message>
      <source>The model has nobody in it as counting begins, so it gives no cost for each person.</source>
      <translation>Na początku liczenia w modelu nikogo nie ma, więc nie daje on kosztu na osobę.</translation>
    </message>
    <message>
      <source>The model is drawn here as soon as it is complete.</source>
      <translation>Model pojawi się tu, gdy tylko będzie kompletny.</translation>
    </message>
    <message>
      <source>The model is drawn here once the questions are answered.</source>
      <translation>Model pojawi się tu po udzieleniu odpowiedzi.</translation>
    </message>
    <message>
      <source>The model is fitted again to the data up to each of these times. Part them with semicolons.</source>
      <translation>Model jest dopasowywany ponownie do danych do każdej z tych chwil. Oddziel je średnikami.</translation>
    </message>
    <message>
      <source>The model is not complete. {advice}</source>
      <translation>Model nie jest kompletny. {advice}</translation>
    </message>
    <message>
      <source>The model is solved by itself for each level, such as each subject.</source>
      <translation>Model jest rozwiązywany osobno dla każdego poziomu, np. każdej osoby.</translation>
    </message>
    <message>
      <source>The model misses “{name}”: it is {where}. {remedy}</source>
      <translation>Model rozmija się z celem „{name}”: daje {where}. {remedy}</translation>
    </message>
    <message>
      <source>The model misses “{name}”: its survival is {where}. {remedy}</source>
      <translation>Model rozmija się z celem „{name}”: jego krzywa przeżycia daje {where}. {remedy}</translation>
    </message>
    <message>
      <source>The model never falls within the range of “{name}”: it gives about {fitted}, and the range is {lower} to {upper}. Check that the target measures what the model gives, or fit to it too.</source>
      <translation>Model nigdy nie trafia w zakres celu „{name}”: daje około {fitted}, a zakres to od {lower} do {upper}. Sprawdź, czy cel mierzy to, co podaje model, albo dopasuj model także do niego.</translation>
    </message>
    <message>
      <source>The model no longer gives the targets the values that it gave in the run. Undo that change, or run the calibration again.</source>
      <translation>Model nie daje już celom tych wartości, co w przebiegu. Cofnij tę zmianę albo uruchom kalibrację ponownie.</translation>
    </message>
    <message>
      <source>The model of {name} had a background hazard.</source>
      <translation>Model dla {name} uwzględniał hazard tła.</translation>
    </message>
    <message>
      <source>The model of {name} had a cured fraction.</source>
      <translation>Model dla {name} uwzględniał frakcję wyleczonych.</translation>
    </message>
    <message>
      <source>The model of “{target}” has a parameter for each “{column}”, and so none for later ones. Let that parameter follow a random walk instead.</source>
      <translation>Model celu „{target}” ma parametr dla każdej wartości „{column}”, a więc żadnego dla późniejszych. Niech ten parametr podlega błądzeniu losowemu.</translation>
    </message>
    <message>
      <source>The model of “{target}” uses earlier values of “{column}” itself, which a forecast cannot continue. Describe the hidden process with states instead.</source>
      <translation>Model celu „{target}” używa wcześniejszych wartości samej kolumny „{column}”, czego prognoza nie może kontynuować. Opisz ukryty proces za pomocą stanów.</translation>
    </message>
    <message>
      <source>The model of “{target}” uses {name}, whose future values are not known.</source>
      <translation>Model celu „{target}” używa {name}, czego przyszłe wartości nie są znane.</translation>
    </message>
    <message>
      <source>The model or its data have changed since the earlier run. Start a new run.</source>
      <translation>Model lub dane zmieniły się od wcześniejszego przebiegu. Zacznij nowy przebieg.</translation>
    </message>
    <message>
      <source>The model or its data have changed since this run.</source>
      <translation>Model lub dane zmieniły się od tego przebiegu.</translation>
    </message>
    <message>
      <source>The model over time</source>
      <translation>Model w czasie</translation>
    </message>
    <message>
      <source>The model took too many steps, and reached only time {time:g}. A switch that keeps turning on and off can cause this.</source>
      <translation>Model zrobił za dużo kroków i doszedł tylko do chwili {time:g}. Przyczyną może być przełącznik, który ciągle się włącza i wyłącza.</translation>
    </message>
    <message>
      <source>The model was fitted again to the data before each band.</source>
      <translation>Model dopasowano ponownie do danych sprzed każdego pasma.</translation>
    </message>
    <message>
      <source>The model was found not to fit {names}, so these results should be read with caution.</source>
      <translation>Stwierdzono, że model nie pasuje do: {names}, więc wyniki te należy czytać ostrożnie.</translation>
    </message>
    <message>
      <source>The model's course in time cannot be read here.</source>
      <translation>Nie można tu odczytać przebiegu modelu w czasie.</translation>
    </message>
    <message>
      <source>The model's value is outside the range of the target “{target}”.</source>
      <translation>Wartość modelu leży poza zakresem celu „{target}”.</translation>
    </message>
    <message>
      <source>The model’s error for “{name}” is too small in some rows and too large in others: the residuals are {ratio:.1f} times as wide {wide} as {tight}. Let the error change with the fitted value, as a lognormal’s or a negative binomial’s does.</source>
      <translation>Błąd modelu dla „{name}” jest w jednych wierszach za mały, a w innych za duży: reszty są {ratio:.1f} raza szersze {wide}, niż {tight}. Pozwól, by błąd zmieniał się z wartością dopasowaną, jak w rozkładzie logarytmiczno-normalnym lub ujemnym dwumianowym.</translation>
    </message>
    <message>
      <source>The model’s states and arrows</source>
      <translation>Stany i strzałki modelu</translation>
    </message>
    <message>
      <source>The most iterations from any one start.</source>
      <translation>Największa liczba iteracji z jednego startu.</translation>
    </message>
    <message>
      <source>The most model runs.</source>
      <translation>Największa liczba obliczeń modelu.</translation>
    </message>
    <message>
      <source>The most model runs. Left empty, each method has its own.</source>
      <translation>Największa liczba obliczeń modelu. Gdy puste, każda metoda ma własną.</translation>
    </message>
    <message>
      <source>The most model runs; no limit if empty.</source>
      <translation>Największa liczba obliczeń modelu; gdy puste, bez limitu.</translation>
    </message>
    <message>
      <source>The most rounds to add.</source>
      <translation>Największa liczba dodanych rund.</translation>
    </message>
    <message>
      <source>The most runs of the filter. Left empty, a million, or fewer with many particles.</source>
      <translation>Największa liczba uruchomień filtru. Gdy puste: milion, a przy wielu cząstkach mniej.</translation>
    </message>
    <message>
      <source>The most steps up the bound. With 0, Laplace’s approximation is corrected as it is.</source>
      <translation>Największa liczba kroków w górę ograniczenia. Przy 0 koryguje się samo przybliżenie Laplace’a.</translation>
    </message>
    <message>
      <source>The most that it would be worth paying to remove the uncertainty in all parameters, or in one.</source>
      <translation>Najwięcej, ile warto zapłacić za usunięcie niepewności wszystkich parametrów lub jednego.</translation>
    </message>
    <message>
      <source>The most that should be paid for one unit of effect.</source>
      <translation>Najwięcej, ile należy zapłacić za jednostkę efektu.</translation>
    </message>
    <message>
      <source>The multinomial probabilities add up to {total:.7g}, not to 1.</source>
      <translation>Prawdopodobieństwa rozkładu wielomianowego sumują się do {total:.7g}, a nie do 1.</translation>
    </message>
    <message>
      <source>The name “{name}” is in use already. Choose another.</source>
      <translation>Nazwa „{name}” jest już zajęta. Wybierz inną.</translation>
    </message>
    <message>
      <source>The new prior favours values that the old one all but ruled out. Only a new run can tell whether the posterior has another mode there.</source>
      <translation>Nowy rozkład a priori sprzyja wartościom, które stary niemal wykluczał. Tylko nowy przebieg pokaże, czy rozkład a posteriori ma tam inną modę.</translation>
    </message>
    <message>
      <source>The new prior for {names} gives weight to a mode or a tail where the earlier run has too few draws. Reweighting would miss it, so the model was fitted again.</source>
      <translation>Nowy rozkład a priori dla {names} nadaje wagę modzie lub ogonowi, gdzie wcześniejszy przebieg ma za mało losowań. Przeważenie by to pominęło, więc model dopasowano ponownie.</translation>
    </message>
    <message>
      <source>The new prior of {name} reaches from {lower:.4g} to {upper:.4g}, beyond the old one, from {old_lower:.4g} to {old_upper:.4g}. The run has no draws out there, so this prior needs a new run.</source>
      <translation>Nowy rozkład a priori {name} sięga od {lower:.4g} do {upper:.4g}, poza stary, od {old_lower:.4g} do {old_upper:.4g}. Przebieg nie ma tam losowań, więc ten rozkład wymaga nowego przebiegu.</translation>
    </message>
    <message>
      <source>The next level is that of the next row, from “{first}” to “{last}”</source>
      <translation>Następny poziom to ten z następnego wiersza, od „{first}” do „{last}”</translation>
    </message>
    <message>
      <source>The next level is the higher one, from “{first}” to “{last}”</source>
      <translation>Następny poziom to ten wyższy, od „{first}” do „{last}”</translation>
    </message>
    <message>
      <source>The number infectious at the start</source>
      <translation>Liczba zakaźnych na początku</translation>
    </message>
    <message>
      <source>The number of draws must be between 1 and {most:,}.</source>
      <translation>Liczba losowań musi wynosić od 1 do {most:,}.</translation>
    </message>
    <message>
      <source>The number of workers must be from 1 to {most}.</source>
      <translation>Liczba procesów roboczych musi wynosić od 1 do {most}.</translation>
    </message>
    <message>
      <source>The number {symbol} is too large.</source>
      <translation>Liczba {symbol} jest za duża.</translation>
    </message>
    <message>
      <source>The numbers at risk need a column of times, and either a column for each arm, or a column of numbers and one of arms. None was found for “{arm}”.</source>
      <translation>Liczby narażonych wymagają kolumny czasów oraz kolumny dla każdego ramienia albo kolumny liczb i kolumny ramion. Nie znaleziono ich dla „{arm}”.</translation>
    </message>
    <message>
      <source>The numbers at risk of “{arm}” must begin at time 0, with at least one patient.</source>
      <translation>Liczby narażonych w „{arm}” muszą zaczynać się w chwili 0, od co najmniej jednego pacjenta.</translation>
    </message>
    <message>
      <source>The numbers at risk of “{arm}” rise at time {time:g}, or that time has two.</source>
      <translation>Liczby narażonych w „{arm}” rosną w chwili {time:g} albo ta chwila ma dwie wartości.</translation>
    </message>
    <message>
      <source>The oldest band ends at</source>
      <translation>Koniec najstarszego przedziału</translation>
    </message>
    <message>
      <source>The oldest band starts at {start:g}, so it must end later than that.</source>
      <translation>Najstarszy przedział zaczyna się od {start:g}, więc musi kończyć się później.</translation>
    </message>
    <message>
      <source>The optimiser ended where the model has no likelihood, so there is no estimate.</source>
      <translation>Optymalizator skończył tam, gdzie model nie ma wiarygodności, więc nie ma oszacowania.</translation>
    </message>
    <message>
      <source>The optimum is on a bound: {name} = {bound:.6g}. It has no standard error, and those of the others take it as fixed.</source>
      <translation>Optimum leży na granicy: {name} = {bound:.6g}. Ten parametr nie ma błędu standardowego, a błędy pozostałych traktują go jako ustalony.</translation>
    </message>
    <message>
      <source>The optimum is on a kink of the likelihood, so standard errors are only a guide. They are from the expected information.</source>
      <translation>Optimum leży na załamaniu wiarygodności, więc błędy standardowe są tylko orientacyjne. Pochodzą z informacji oczekiwanej.</translation>
    </message>
    <message>
      <source>The optimum is on an edge of what the model allows, such as a probability of 1, a mean of 0 or a constraint. The standard errors of {names} take it to stay there.</source>
      <translation>Optimum leży na krawędzi tego, co model dopuszcza, np. przy prawdopodobieństwie 1, średniej 0 lub na ograniczeniu. Błędy standardowe {names} zakładają, że tam pozostaje.</translation>
    </message>
    <message>
      <source>The order of the parts of a date.</source>
      <translation>Kolejność części daty.</translation>
    </message>
    <message>
      <source>The other cells of this column have no % sign, so “{text}” is unclear. Type it as they are.</source>
      <translation>Pozostałe komórki tej kolumny nie mają znaku %, więc „{text}” jest niejasne. Wpisz wartość tak jak w nich.</translation>
    </message>
    <message>
      <source>The other result is a negative.</source>
      <translation>Drugi wynik jest ujemny.</translation>
    </message>
    <message>
      <source>The other rows are censored: their event had not yet happened.</source>
      <translation>Pozostałe wiersze są cenzurowane: ich zdarzenie jeszcze nie zaszło.</translation>
    </message>
    <message>
      <source>The outcomes name the column “{name}”, so the strategy “{strategy}” must give it a value.</source>
      <translation>Wyniki korzystają z kolumny „{name}”, więc strategia „{strategy}” musi nadać jej wartość.</translation>
    </message>
    <message>
      <source>The outcomes read nothing over time, so there is nothing to project.</source>
      <translation>Wyniki nie odczytują niczego w czasie, więc nie ma czego prognozować.</translation>
    </message>
    <message>
      <source>The outcomes were evaluated at one chosen set of parameter values.</source>
      <translation>Wyniki obliczono dla jednego wybranego zestawu wartości parametrów.</translation>
    </message>
    <message>
      <source>The output “{name}” has several values for one set at t = {time:.10g}.</source>
      <translation>Wyjście „{name}” ma kilka wartości dla jednego zestawu dla t = {time:.10g}.</translation>
    </message>
    <message>
      <source>The output “{name}” has several values for one set. Read it at a time, as in “{name}(10)”.</source>
      <translation>Wyjście „{name}” ma kilka wartości dla jednego zestawu. Odczytaj je w danej chwili, np. „{name}(10)”.</translation>
    </message>
    <message>
      <source>The output “{name}” is missing or NaN at t = {time:.10g}.</source>
      <translation>Wyjścia „{name}” brakuje lub jest NaN dla t = {time:.10g}.</translation>
    </message>
    <message>
      <source>The output “{name}” is missing or NaN.</source>
      <translation>Wyjścia „{name}” brakuje lub jest NaN.</translation>
    </message>
    <message>
      <source>The outputs are not a CSV table.</source>
      <translation>Wyjścia nie są tabelą CSV.</translation>
    </message>
    <message>
      <source>The outputs have no column “{name}”. Their first line is: {header}</source>
      <translation>W wyjściach nie ma kolumny „{name}”. Ich pierwszy wiersz to: {header}</translation>
    </message>
    <message>
      <source>The outputs have no row for this set.</source>
      <translation>W wyjściach nie ma wiersza dla tego zestawu.</translation>
    </message>
    <message>
      <source>The outputs have “{text}” in the column “{name}”, where a number is needed.</source>
      <translation>Wyjścia zawierają „{text}” w kolumnie „{name}”, gdzie potrzebna jest liczba.</translation>
    </message>
    <message>
      <source>The packed project's “{name}” names “{path}”, which is outside its own folder. Nothing was unpacked.</source>
      <translation>Plik „{name}” spakowanego projektu wskazuje „{path}”, poza własnym folderem. Niczego nie rozpakowano.</translation>
    </message>
    <message>
      <source>The pair to plot. Contours hold the other parameters at their best values.</source>
      <translation>Para na wykresie. Warstwice przyjmują najlepsze wartości pozostałych parametrów.</translation>
    </message>
    <message>
      <source>The parameter whose prior is to change.</source>
      <translation>Parametr, którego rozkład a priori ma się zmienić.</translation>
    </message>
    <message>
      <source>The particles are worth fewest, {size:.1f}, at time {time:g} of the target “{target}”.</source>
      <translation>Efektywna liczba cząstek jest najmniejsza, {size:.1f}, w chwili {time:g} celu „{target}”.</translation>
    </message>
    <message>
      <source>The path “{path}” leaves too little room on Windows. Use a folder with a shorter path.</source>
      <translation>Ścieżka „{path}” zostawia za mało miejsca w systemie Windows. Użyj folderu o krótszej ścieżce.</translation>
    </message>
    <message>
      <source>The peak of the likelihood was found, and the parameters’ intervals are from its profiles. The Monte Carlo error is {error:.2f} standard errors in the estimates, and {value:.2f} in the log-likelihood.</source>
      <translation>Znaleziono szczyt wiarygodności, a przedziały parametrów pochodzą z jej profili. Błąd Monte Carlo to {error:.2f} błędu standardowego w oszacowaniach i {value:.2f} w logarytmie wiarygodności.</translation>
    </message>
    <message>
      <source>The period of a probability must be above 0.</source>
      <translation>Okres prawdopodobieństwa musi być większy od 0.</translation>
    </message>
    <message>
      <source>The point ({time:g}, {value:g}) is not on a survival curve: it is too far off the axes.</source>
      <translation>Punkt ({time:g}, {value:g}) nie leży na krzywej przeżycia: jest za daleko poza osiami.</translation>
    </message>
    <message>
      <source>The points that are tried will be shown here.</source>
      <translation>Tutaj pojawią się sprawdzane punkty.</translation>
    </message>
    <message>
      <source>The posterior distribution was approximated by {algorithm}, with random seed {seed} and {runs:,} model evaluations.</source>
      <translation>Rozkład a posteriori przybliżono, stosując {algorithm} (ziarno losowe: {seed}, liczba obliczeń modelu: {runs:,}).</translation>
    </message>
    <message>
      <source>The posterior distribution was sampled by {algorithm}, with random seed {seed} and {runs:,} model evaluations.</source>
      <translation>Rozkład a posteriori próbkowano, stosując {algorithm} (ziarno losowe: {seed}, liczba obliczeń modelu: {runs:,}).</translation>
    </message>
    <message>
      <source>The posterior has sharp edges and each parameter has a prior, so IMIS was used.</source>
      <translation>Rozkład a posteriori ma ostre krawędzie, a każdy parametr ma rozkład a priori, więc użyto IMIS.</translation>
    </message>
    <message>
      <source>The posterior has {count} separate modes, which hold {shares} of the draws. Its mean may lie between them.</source>
      <translation>Rozkład a posteriori ma oddzielne mody ({count}), z udziałami w losowaniach: {shares}. Jego średnia może leżeć między nimi.</translation>
    </message>
    <message>
      <source>The posterior is improper: nothing stops {names} from growing without limit, so no sampler can describe it. Give priors or bounds, or add data that pin these parameters down.</source>
      <translation>Rozkład a posteriori jest niewłaściwy: nic nie powstrzymuje {names} przed wzrostem bez granic, więc żaden próbnik go nie opisze. Podaj rozkłady a priori lub granice albo dodaj dane, które ustalą te parametry.</translation>
    </message>
    <message>
      <source>The posterior of {name} is piled against the lower edge of its prior, {edge:g}. Unless that is a hard limit, widen the prior: the data favour lower values.</source>
      <translation>Rozkład a posteriori {name} piętrzy się przy dolnym krańcu rozkładu a priori, {edge:g}. Jeśli to nie twarda granica, poszerz rozkład a priori: dane przemawiają za niższymi wartościami.</translation>
    </message>
    <message>
      <source>The posterior of {name} is piled against the upper edge of its prior, {edge:g}. Unless that is a hard limit, widen the prior: the data favour higher values.</source>
      <translation>Rozkład a posteriori {name} piętrzy się przy górnym krańcu rozkładu a priori, {edge:g}. Jeśli to nie twarda granica, poszerz rozkład a priori: dane przemawiają za wyższymi wartościami.</translation>
    </message>
    <message>
      <source>The posterior under both priors</source>
      <translation>Rozkład a posteriori przy obu rozkładach a priori</translation>
    </message>
    <message>
      <source>The prevalence is averaged over the ages that a row stands for.</source>
      <translation>Odsetek jest uśredniany po wieku, który obejmuje wiersz.</translation>
    </message>
    <message>
      <source>The price, or any other input, at which the two strategies are equally good value.</source>
      <translation>Cena lub inna dana, przy której obie strategie są równie opłacalne.</translation>
    </message>
    <message>
      <source>The prior</source>
      <translation>Rozkład a priori</translation>
    </message>
    <message>
      <source>The prior against the targets</source>
      <translation>Rozkład a priori na tle celów</translation>
    </message>
    <message>
      <source>The prior or the bounds of “{name}” have changed since the run. Run the calibration again.</source>
      <translation>Rozkład a priori lub granice „{name}” zmieniły się od przebiegu. Uruchom kalibrację ponownie.</translation>
    </message>
    <message>
      <source>The probabilistic sensitivity analysis used {draws:,} sets of inputs, drawn from their distributions by Latin hypercube (seed {seed}), the same for every strategy. Incremental cost-effectiveness ratios (ICERs) are ratios of means.</source>
      <translation>W probabilistycznej analizie wrażliwości użyto zestawów danych wejściowych ({draws:,}) wylosowanych z ich rozkładów metodą hipersześcianu łacińskiego (ziarno {seed}), tych samych dla każdej strategii. Inkrementalne współczynniki efektywności kosztów (ICER) są ilorazami średnich.</translation>
    </message>
    <message>
      <source>The probabilistic sensitivity analysis used {draws:,} whole parameter sets from the posterior (seed {seed}), the same for every strategy; any parameter that no target informs was drawn from its prior. Incremental cost-effectiveness ratios (ICERs) are ratios of means.</source>
      <translation>W probabilistycznej analizie wrażliwości użyto całych zestawów parametrów z rozkładu a posteriori (liczba: {draws:,}, ziarno: {seed}), tych samych dla każdej strategii; parametry, o których żaden cel nie niesie informacji, losowano z rozkładów a priori. Inkrementalne współczynniki efektywności kosztów (ICER) są ilorazami średnich.</translation>
    </message>
    <message>
      <source>The probabilities of leaving “{state}” are negative or add up to more than 1 in cycle {cycle:g} (time {time:g}).</source>
      <translation>Prawdopodobieństwa opuszczenia stanu „{state}” są ujemne lub sumują się do ponad 1 w cyklu {cycle:g} (czas {time:g}).</translation>
    </message>
    <message>
      <source>The probabilities of {names} add up to {total:.7g}, not to 1.</source>
      <translation>Prawdopodobieństwa {names} sumują się do {total:.7g}, a nie do 1.</translation>
    </message>
    <message>
      <source>The probability of moving in one cycle, or a rate. The rest stay. For the time since entering a state, write time_in('Sick').</source>
      <translation>Prawdopodobieństwo przejścia w jednym cyklu albo intensywność. Reszta zostaje. Dla czasu od wejścia do stanu napisz time_in('Sick').</translation>
    </message>
    <message>
      <source>The probability of “{name}” is {value:.6g}, which is not between 0 and 1.</source>
      <translation>Prawdopodobieństwo „{name}” wynosi {value:.6g}, czyli nie leży między 0 a 1.</translation>
    </message>
    <message>
      <source>The probability that each strategy is best</source>
      <translation>Prawdopodobieństwo, że dana strategia jest najlepsza</translation>
    </message>
    <message>
      <source>The program chose this algorithm and its settings automatically.</source>
      <translation>Program wybrał ten algorytm i jego ustawienia automatycznie.</translation>
    </message>
    <message>
      <source>The program ended with status {status}.</source>
      <translation>Program zakończył się z kodem {status}.</translation>
    </message>
    <message>
      <source>The program was still running at its time limit of {seconds:g} s.</source>
      <translation>Program nadal działał po upływie limitu {seconds:g} s.</translation>
    </message>
    <message>
      <source>The program wrote more than {megabytes:,} MB.</source>
      <translation>Program zapisał ponad {megabytes:,} MB.</translation>
    </message>
    <message>
      <source>The program wrote no outputs.</source>
      <translation>Program nie zapisał żadnych wyjść.</translation>
    </message>
    <message>
      <source>The program “{name}” could not be started: {reason}.</source>
      <translation>Nie udało się uruchomić programu „{name}”: {reason}.</translation>
    </message>
    <message>
      <source>The program “{name}” was not found. Install it, or give its full path in the command.</source>
      <translation>Nie znaleziono programu „{name}”. Zainstaluj go lub podaj w poleceniu pełną ścieżkę.</translation>
    </message>
    <message>
      <source>The program’s checks graded the run as {grade}, so these results should not be relied on.</source>
      <translation>Ocena przebiegu według kontroli programu: {grade}. Nie należy więc polegać na tych wynikach.</translation>
    </message>
    <message>
      <source>The program’s messages</source>
      <translation>Komunikaty programu</translation>
    </message>
    <message>
      <source>The project asks both for a half-cycle correction and for another choice under “Count people”.</source>
      <translation>Projekt żąda zarówno korekty połowy cyklu, jak i innego wyboru w polu „Licz osoby”.</translation>
    </message>
    <message>
      <source>The project could not be saved: {reason}. Your work is still here: save it elsewhere.</source>
      <translation>Nie udało się zapisać projektu: {reason}. Twoja praca nadal tu jest: zapisz ją gdzie indziej.</translation>
    </message>
    <message>
      <source>The project file</source>
      <translation>Plik projektu</translation>
    </message>
    <message>
      <source>The project has changed since this run, so these results are of the model as it was fitted.</source>
      <translation>Projekt zmienił się od tego przebiegu, więc te wyniki dotyczą modelu w postaci, w jakiej go dopasowano.</translation>
    </message>
    <message>
      <source>The project has no [decision]: say what the strategies and their outcomes are.</source>
      <translation>Projekt nie ma sekcji [decision]: podaj strategie i ich wyniki.</translation>
    </message>
    <message>
      <source>The project has no “time_unit”, so its time is taken to be in years, and yet the data have times called “{column}”. If they are not years, write time_unit = "{unit}" at the top.</source>
      <translation>Projekt nie ma „time_unit”, więc przyjęto, że czas jest liczony w latach, a tymczasem dane mają czasy o nazwie „{column}”. Jeśli to nie lata, wpisz na początku time_unit = "{unit}".</translation>
    </message>
    <message>
      <source>The project has no “time_unit”, so its time is taken to be in years, for discounting and for costs and utilities.</source>
      <translation>Projekt nie ma „time_unit”, więc przy dyskontowaniu oraz w kosztach i użytecznościach przyjęto, że czas jest liczony w latach.</translation>
    </message>
    <message>
      <source>The project no longer has this target as it was fitted. Run again, and then choose its curve.</source>
      <translation>W projekcie nie ma już tego celu w dopasowanej postaci. Uruchom ponownie, a potem wybierz krzywą.</translation>
    </message>
    <message>
      <source>The project was not saved, since a project file of more than {limit:g} MB cannot be opened. Move long lists of numbers into a table.</source>
      <translation>Projektu nie zapisano, bo pliku projektu większego niż {limit:g} MB nie da się otworzyć. Przenieś długie listy liczb do tabeli.</translation>
    </message>
    <message>
      <source>The project’s tables are those that the run was fitted to, so there is nothing to update.</source>
      <translation>Tabele projektu są tymi, do których dopasowano przebieg, więc nie ma czego aktualizować.</translation>
    </message>
    <message>
      <source>The question</source>
      <translation>Pytanie</translation>
    </message>
    <message>
      <source>The ranks of each chain’s draws</source>
      <translation>Rangi losowań każdego łańcucha</translation>
    </message>
    <message>
      <source>The rate at which infectious cases are found and treated.</source>
      <translation>Intensywność wykrywania i leczenia zakaźnych chorych.</translation>
    </message>
    <message>
      <source>The rate at which seropositive people turn seronegative again.</source>
      <translation>Intensywność, z jaką osoby seropozytywne stają się znów seronegatywne.</translation>
    </message>
    <message>
      <source>The rate at which the drug leaves the body.</source>
      <translation>Tempo, w jakim lek opuszcza organizm.</translation>
    </message>
    <message>
      <source>The rate at which the drug passes from the gut into the body.</source>
      <translation>Tempo, w jakim lek przechodzi z jelita do organizmu.</translation>
    </message>
    <message>
      <source>The rate at which the drug passes into the tissues.</source>
      <translation>Tempo, w jakim lek przechodzi do tkanek.</translation>
    </message>
    <message>
      <source>The rate at which the drug returns from the tissues.</source>
      <translation>Tempo, w jakim lek wraca z tkanek.</translation>
    </message>
    <message>
      <source>The reproduction number at the start.</source>
      <translation>Liczba reprodukcji na początku.</translation>
    </message>
    <message>
      <source>The reproduction number over time, from daily or weekly cases and a generation time.</source>
      <translation>Liczba reprodukcji w czasie, z dziennych lub tygodniowych zachorowań i czasu generacji.</translation>
    </message>
    <message>
      <source>The results are for one set of parameter values, and show no uncertainty. {values}</source>
      <translation>Wyniki dotyczą jednego zestawu wartości parametrów i nie pokazują niepewności. {values}</translation>
    </message>
    <message>
      <source>The results are means over {draws:,} draws from the inputs’ distributions, which all strategies share.</source>
      <translation>Wyniki to średnie z losowań ({draws:,}) z rozkładów danych wejściowych, wspólnych dla wszystkich strategii.</translation>
    </message>
    <message>
      <source>The results are means over {draws:,} draws from the posterior, which all strategies share.</source>
      <translation>Wyniki to średnie z losowań a posteriori ({draws:,}), wspólnych dla wszystkich strategii.</translation>
    </message>
    <message>
      <source>The results of “{strategy}” could not be worked out. {reason}</source>
      <translation>Nie udało się obliczyć wyników strategii „{strategy}”. {reason}</translation>
    </message>
    <message>
      <source>The risk in the treated arm passes 1 in some draws. Measure an odds ratio instead.</source>
      <translation>Ryzyko w grupie leczonej przekracza 1 w niektórych losowaniach. Zmierz zamiast tego iloraz szans.</translation>
    </message>
    <message>
      <source>The root method fits one parameter, and this model has {count}. Use newton.</source>
      <translation>Metoda root dopasowuje jeden parametr, a ten model ma ich {count}. Użyj newton.</translation>
    </message>
    <message>
      <source>The rows cannot be compared, since the last run’s model does not suit the new tables.</source>
      <translation>Nie można porównać wierszy, bo model poprzedniego przebiegu nie pasuje do nowych tabel.</translation>
    </message>
    <message>
      <source>The rows were reduced to summaries that were learnt from simulations. The result is the posterior given those, which may know less than the whole data do.</source>
      <translation>Wiersze sprowadzono do podsumowań wyuczonych z symulacji. Wynik to rozkład a posteriori przy tych podsumowaniach, które mogą mówić mniej niż całe dane.</translation>
    </message>
    <message>
      <source>The run does not say where its project is, or that has moved. Name it with --project.</source>
      <translation>Przebieg nie podaje, gdzie jest jego projekt, albo projekt przeniesiono. Wskaż go opcją --project.</translation>
    </message>
    <message>
      <source>The run ended before it had any draws to keep.</source>
      <translation>Przebieg skończył się, zanim miał losowania do zachowania.</translation>
    </message>
    <message>
      <source>The run ended before it had checked for parts of the posterior that it might have missed.</source>
      <translation>Przebieg skończył się, zanim sprawdził, czy nie pominął części rozkładu a posteriori.</translation>
    </message>
    <message>
      <source>The run ended before its search for other modes was complete.</source>
      <translation>Przebieg skończył się przed końcem szukania innych mód.</translation>
    </message>
    <message>
      <source>The run ended with no estimate, so there is nothing to base a decision on.</source>
      <translation>Przebieg skończył się bez oszacowania, więc nie ma na czym oprzeć decyzji.</translation>
    </message>
    <message>
      <source>The run ended with no estimate.</source>
      <translation>Przebieg skończył się bez oszacowania.</translation>
    </message>
    <message>
      <source>The run estimated “{name}”, which is no longer a parameter. Run the calibration again.</source>
      <translation>Przebieg oszacował „{name}”, a to już nie jest parametr. Uruchom kalibrację ponownie.</translation>
    </message>
    <message>
      <source>The run in {folder} has no copy of its simulator's files, so it cannot be packed. Leave it out.</source>
      <translation>Przebieg w {folder} nie ma kopii plików symulatora, więc nie można go spakować. Pomiń go.</translation>
    </message>
    <message>
      <source>The run in {folder} has not ended. If it was interrupted, “calibrant resume” goes on with it.</source>
      <translation>Przebieg w {folder} się nie zakończył. Jeśli go przerwano, „calibrant resume” go wznowi.</translation>
    </message>
    <message>
      <source>The run in {folder} is being written. Wait for it to end, and pack again.</source>
      <translation>Trwa zapis przebiegu w {folder}. Poczekaj na jego koniec i spakuj ponownie.</translation>
    </message>
    <message>
      <source>The run is under way. Its results will appear here.</source>
      <translation>Przebieg trwa. Jego wyniki pojawią się tutaj.</translation>
    </message>
    <message>
      <source>The run that was reweighted was itself not good.</source>
      <translation>Przeważony przebieg sam nie był dobry.</translation>
    </message>
    <message>
      <source>The run was stopped before it had anything to keep.</source>
      <translation>Przebieg zatrzymano, zanim miał coś do zachowania.</translation>
    </message>
    <message>
      <source>The run was stopped before its end.</source>
      <translation>Przebieg zatrzymano przed końcem.</translation>
    </message>
    <message>
      <source>The run was stopped before its end. These results are from what it had done by then.</source>
      <translation>Przebieg zatrzymano przed końcem. Wyniki pochodzą z tego, co zdążył zrobić.</translation>
    </message>
    <message>
      <source>The run was stopped before this set was tried.</source>
      <translation>Przebieg zatrzymano przed wypróbowaniem tego zestawu.</translation>
    </message>
    <message>
      <source>The run went on from an earlier one, of {runs:,} model evaluations by {algorithm}.</source>
      <translation>Przebieg był kontynuacją wcześniejszego, w którym zastosowano {algorithm} (liczba obliczeń modelu: {runs:,}).</translation>
    </message>
    <message>
      <source>The running total “{name}” falls by {fall:g} here, which a {distribution} distribution cannot produce. Correct the earlier total, or leave one of the two rows out with “where”.</source>
      <translation>Suma narastająca „{name}” spada tu o {fall:g}, czego rozkład {distribution} nie może dać. Popraw wcześniejszą sumę albo pomiń jeden z tych dwóch wierszy przez „where”.</translation>
    </message>
    <message>
      <source>The running total “{name}” falls by {fall:g} here, which a {distribution} distribution cannot produce. Correct the earlier total, or press “More” and leave one of the two rows out under “Use the rows where”.</source>
      <translation>Suma narastająca „{name}” spada tu o {fall:g}, czego rozkład {distribution} nie może dać. Popraw wcześniejszą sumę albo naciśnij „Więcej” i pomiń jeden z dwóch wierszy w polu „Użyj wierszy, gdzie”.</translation>
    </message>
    <message>
      <source>The runs of the project that had this name are now in “{name}”.</source>
      <translation>Przebiegi projektu, który miał tę nazwę, są teraz w „{name}”.</translation>
    </message>
    <message>
      <source>The same likelihood was sampled, with the priors where there are any. Estimates are means.</source>
      <translation>Próbkowano tę samą wiarygodność, z rozkładami a priori tam, gdzie są. Oszacowania to średnie.</translation>
    </message>
    <message>
      <source>The same seed gives the same numbers, here and on the command line.</source>
      <translation>To samo ziarno daje te same liczby, tu i w wierszu poleceń.</translation>
    </message>
    <message>
      <source>The same, as equations</source>
      <translation>To samo w postaci równań</translation>
    </message>
    <message>
      <source>The saving is {ratio} lost.</source>
      <translation>Oszczędność z utraconego efektu to {ratio}.</translation>
    </message>
    <message>
      <source>The scale is 'identity', 'log' or 'logit'.</source>
      <translation>Skala to 'identity', 'log' lub 'logit'.</translation>
    </message>
    <message>
      <source>The scale on which the effects add up.</source>
      <translation>Skala, w której efekty się sumują.</translation>
    </message>
    <message>
      <source>The score is the weighted interval score, in the units of the data: less is better. The naive forecast expects no change from the last observation.</source>
      <translation>Wynik to ważona ocena przedziałowa, w jednostkach danych: im mniej, tym lepiej. Prognoza naiwna zakłada brak zmian od ostatniej obserwacji.</translation>
    </message>
    <message>
      <source>The sd of a walk's steps must be above 0. If it is a parameter, give it lower = 0.</source>
      <translation>Odchylenie standardowe kroków błądzenia musi być większe od 0. Jeśli jest parametrem, nadaj mu lower = 0.</translation>
    </message>
    <message>
      <source>The sd of a walk's steps must be above 0. If it is a parameter, type 0 after “at least” on the page “Priors”.</source>
      <translation>Odchylenie standardowe kroków błądzenia musi być większe od 0. Jeśli to parametr, wpisz 0 po „co najmniej” na stronie „A priori”.</translation>
    </message>
    <message>
      <source>The sd of each change in the log of the reproduction number. 0.1 is a change of about 10%.</source>
      <translation>Odchylenie standardowe każdej zmiany logarytmu liczby reprodukcji. 0,1 to zmiana o około 10%.</translation>
    </message>
    <message>
      <source>The sd of each proposed move, on the log or logit scale for a bounded parameter. Left empty, its size and shape are learnt in warm-up.</source>
      <translation>Odchylenie standardowe proponowanego ruchu, dla parametru ograniczonego w skali log lub logit. Gdy puste, jego wielkość i kształt są dobierane w rozgrzewce.</translation>
    </message>
    <message>
      <source>The sd of each step: on a log scale for a rate, and a logit scale for a probability.</source>
      <translation>Odchylenie standardowe kroku: w skali logarytmicznej dla tempa, a logitowej dla prawdopodobieństwa.</translation>
    </message>
    <message>
      <source>The sd of the data about the model.</source>
      <translation>Odchylenie standardowe danych wokół modelu.</translation>
    </message>
    <message>
      <source>The sd of the data's logs about the model.</source>
      <translation>Odchylenie standardowe logarytmów danych wokół modelu.</translation>
    </message>
    <message>
      <source>The sd of the delay</source>
      <translation>Odchylenie standardowe opóźnienia</translation>
    </message>
    <message>
      <source>The sd of the generation time</source>
      <translation>Odchylenie standardowe czasu generacji</translation>
    </message>
    <message>
      <source>The sd of the generation time must be at least {least:.3g}, a seventh of its mean.</source>
      <translation>Odchylenie standardowe czasu generacji musi wynosić co najmniej {least:.3g}, czyli jedną siódmą średniej.</translation>
    </message>
    <message>
      <source>The search</source>
      <translation>Przeszukiwanie</translation>
    </message>
    <message>
      <source>The search for the intervals met a higher likelihood, so this is not the highest peak.</source>
      <translation>Przy szukaniu przedziałów napotkano wyższą wiarygodność, więc to nie jest najwyższy szczyt.</translation>
    </message>
    <message>
      <source>The seed must be a whole number, 0 or more.</source>
      <translation>Ziarno musi być liczbą całkowitą, co najmniej 0.</translation>
    </message>
    <message>
      <source>The self-test failed.</source>
      <translation>Autotest niezaliczony.</translation>
    </message>
    <message>
      <source>The self-test passed.</source>
      <translation>Autotest zaliczony.</translation>
    </message>
    <message>
      <source>The sensitivity</source>
      <translation>Czułość</translation>
    </message>
    <message>
      <source>The series has no complete row.</source>
      <translation>Szereg nie ma żadnego pełnego wiersza.</translation>
    </message>
    <message>
      <source>The series has two values at {at:g}. If its table has several years or groups, choose one after “from the rows where”.</source>
      <translation>Szereg ma dwie wartości dla {at:g}. Jeśli tabela ma kilka lat lub grup, wybierz jedną po „z wierszy, w których”.</translation>
    </message>
    <message>
      <source>The series has two values at {at:g}. If its table has several years or groups, choose one with “where”.</source>
      <translation>Szereg ma dwie wartości dla {at:g}. Jeśli jego tabela zawiera kilka lat lub grup, wybierz jedną przez „where”.</translation>
    </message>
    <message>
      <source>The series “{name}” has no value at {at:g}. Fill it in or, if the value before is to hold there, set needs = "{column}".</source>
      <translation>Szereg „{name}” nie ma wartości dla {at:g}. Uzupełnij ją albo, jeśli ma tam obowiązywać poprzednia wartość, ustaw needs = "{column}".</translation>
    </message>
    <message>
      <source>The series “{name}” has no value at {at:g}. Fill it in, or leave out the rows that lack “{column}”.</source>
      <translation>Szereg „{name}” nie ma wartości dla {at:g}. Uzupełnij ją albo pomiń wiersze bez „{column}”.</translation>
    </message>
    <message>
      <source>The series “{name}” has {value:g} at {at:g}, where the probability for a band must be from 0 to below 1.</source>
      <translation>Szereg „{name}” ma wartość {value:g} dla {at:g}, a prawdopodobieństwo dla przedziału musi wynosić co najmniej 0 i mniej niż 1.</translation>
    </message>
    <message>
      <source>The series “{name}” is read at {at:g}, but its table reaches only to {edge:g}. Add rows to the table or, if its end values are to hold beyond it, set outside = "hold".</source>
      <translation>Szereg „{name}” jest odczytywany w punkcie {at:g}, ale jego tabela sięga tylko do {edge:g}. Dodaj wiersze do tabeli albo, jeśli wartości krańcowe mają obowiązywać poza nią, ustaw outside = "hold".</translation>
    </message>
    <message>
      <source>The series “{name}” is read at {at:g}, but its table reaches only to {edge:g}. Add rows to the table, or choose “holds its end values”.</source>
      <translation>Szereg „{name}” jest odczytywany w punkcie {at:g}, ale jego tabela sięga tylko do {edge:g}. Dodaj wiersze do tabeli albo wybierz „utrzymuje wartości krańcowe”.</translation>
    </message>
    <message>
      <source>The setting {name} cannot be “{value}”. {reason}.</source>
      <translation>Ustawienie {name} nie może mieć wartości „{value}”. {reason}.</translation>
    </message>
    <message>
      <source>The settings were: {settings}.</source>
      <translation>Ustawienia: {settings}.</translation>
    </message>
    <message>
      <source>The seven usual ones, or Royston–Parmar splines with 1 to 3 inner knots.</source>
      <translation>Siedem zwykłych albo splajny Roystona–Parmara z 1–3 węzłami wewnętrznymi.</translation>
    </message>
    <message>
      <source>The shape differs by</source>
      <translation>Kształt zależy od</translation>
    </message>
    <message>
      <source>The shape of the hazard, and how effects are given.</source>
      <translation>Kształt hazardu i sposób podawania efektów.</translation>
    </message>
    <message>
      <source>The share of all who are infected, reported or not, who die.</source>
      <translation>Odsetek zgonów wśród wszystkich zakażonych, zgłoszonych lub nie.</translation>
    </message>
    <message>
      <source>The share of cases that are reported.</source>
      <translation>Odsetek przypadków, które są zgłaszane.</translation>
    </message>
    <message>
      <source>The share of seronegative people who test negative.</source>
      <translation>Odsetek osób seronegatywnych z ujemnym wynikiem testu.</translation>
    </message>
    <message>
      <source>The share of seropositive people who test positive.</source>
      <translation>Odsetek osób seropozytywnych z dodatnim wynikiem testu.</translation>
    </message>
    <message>
      <source>The share of the draws to keep.</source>
      <translation>Jaką część losowań zachować.</translation>
    </message>
    <message>
      <source>The share of the population who are vaccinated.</source>
      <translation>Odsetek populacji, który zostaje zaszczepiony.</translation>
    </message>
    <message>
      <source>The share of the vaccinated who are fully protected, for good.</source>
      <translation>Odsetek zaszczepionych, którzy są w pełni i trwale chronieni.</translation>
    </message>
    <message>
      <source>The share reported is</source>
      <translation>Odsetek zgłoszeń jest</translation>
    </message>
    <message>
      <source>The share that is lost in the end.</source>
      <translation>Część, o którą wartość ostatecznie spada.</translation>
    </message>
    <message>
      <source>The share that never has the event.</source>
      <translation>Część, u której zdarzenie nigdy nie zajdzie.</translation>
    </message>
    <message>
      <source>The share who die</source>
      <translation>Odsetek umierających</translation>
    </message>
    <message>
      <source>The share who die is</source>
      <translation>Odsetek zgonów jest</translation>
    </message>
    <message>
      <source>The sheet of the workbook that holds the table.</source>
      <translation>Arkusz skoroszytu, w którym jest tabela.</translation>
    </message>
    <message>
      <source>The sheet “{old}” was being read, and now “{new}” comes first.</source>
      <translation>Odczytywany był arkusz „{old}”, a teraz pierwszy jest „{new}”.</translation>
    </message>
    <message>
      <source>The sheet “{sheet}” is read.</source>
      <translation>Czytany jest arkusz „{sheet}”.</translation>
    </message>
    <message>
      <source>The shift since the first knot: a log ratio for a rate, and a log odds ratio for a probability.</source>
      <translation>Zmiana od pierwszego węzła: logarytm ilorazu dla tempa, a logarytm ilorazu szans dla prawdopodobieństwa.</translation>
    </message>
    <message>
      <source>The simulator failed on all of the first {count} parameter sets. {reason}</source>
      <translation>Symulator zawiódł dla wszystkich początkowych zestawów parametrów ({count}). {reason}</translation>
    </message>
    <message>
      <source>The simulator failed on {count:,} of {runs:,} parameter sets. {example}</source>
      <translation>Symulator zawiódł dla części zestawów parametrów ({count:,} z {runs:,}). {example}</translation>
    </message>
    <message>
      <source>The simulator has changed since this model was read. Start a new run.</source>
      <translation>Symulator zmienił się od wczytania tego modelu. Zacznij nowy przebieg.</translation>
    </message>
    <message>
      <source>The simulator is stochastic, so its own noise adds to the targets’ errors.</source>
      <translation>Symulator jest stochastyczny, więc jego szum dodaje się do błędów celów.</translation>
    </message>
    <message>
      <source>The simulator names more than {most:,} files. List those it never reads under “Ignore”.</source>
      <translation>Symulator wskazuje więcej plików niż {most:,}. Te, których nie czyta, wymień w polu „Pomijaj”.</translation>
    </message>
    <message>
      <source>The simulator names more than {most:,} files. List those it never reads under “ignore”.</source>
      <translation>Symulator wskazuje więcej plików niż {most:,}. Te, których nie czyta, wymień w „ignore”.</translation>
    </message>
    <message>
      <source>The simulator now fails on parameter sets that it ran before. {reason}</source>
      <translation>Symulator zawodzi teraz dla zestawów parametrów, które wcześniej obliczył. {reason}</translation>
    </message>
    <message>
      <source>The simulator was run on {fresh:,} parameter sets, and {reused:,} more were known from earlier runs.</source>
      <translation>Zestawy parametrów obliczone przez symulator: {fresh:,}; znane z wcześniejszych przebiegów: {reused:,}.</translation>
    </message>
    <message>
      <source>The simulator's file “{name}” cannot be read: {reason}.</source>
      <translation>Nie można odczytać pliku symulatora „{name}”: {reason}.</translation>
    </message>
    <message>
      <source>The simulator's files in {folder} cannot be packed. They must all be inside that folder, unchanged since the project was opened, and at most {limit} MB.</source>
      <translation>Nie można spakować plików symulatora z {folder}. Wszystkie muszą leżeć w tym folderze, nie zmienić się od otwarcia projektu i mieć najwyżej {limit} MB.</translation>
    </message>
    <message>
      <source>The simulator’s outputs</source>
      <translation>Wyjścia symulatora</translation>
    </message>
    <message>
      <source>The size of the population</source>
      <translation>Wielkość populacji</translation>
    </message>
    <message>
      <source>The smaller this is, the more the counts scatter beyond a Poisson's.</source>
      <translation>Im jest mniejszy, tym bardziej rozrzut liczb przekracza rozrzut Poissona.</translation>
    </message>
    <message>
      <source>The solver’s relative tolerance was {tolerance:g}, and was checked against a far stricter solution.</source>
      <translation>Względna tolerancja solwera wynosiła {tolerance:g} i sprawdzono ją względem znacznie dokładniejszego rozwiązania.</translation>
    </message>
    <message>
      <source>The sources may conflict, or differ by more than their stated errors.</source>
      <translation>Źródła mogą być sprzeczne albo różnić się bardziej, niż wskazują podane błędy.</translation>
    </message>
    <message>
      <source>The specificity</source>
      <translation>Swoistość</translation>
    </message>
    <message>
      <source>The spline of “{target}” would fit better with a cumulative hazard that falls, which none can. It is held where its hazard touches 0, and its standard errors do not hold there. Use fewer knots, or a cured fraction.</source>
      <translation>Splajn „{target}” pasowałby lepiej z malejącym hazardem skumulowanym, co jest niemożliwe. Zatrzymano go tam, gdzie hazard dotyka 0, a jego błędy standardowe tam nie obowiązują. Użyj mniej węzłów albo frakcji wyleczonych.</translation>
    </message>
    <message>
      <source>The start against the targets</source>
      <translation>Start na tle celów</translation>
    </message>
    <message>
      <source>The start of control</source>
      <translation>Początek zwalczania</translation>
    </message>
    <message>
      <source>The state in which these people start the Markov model.</source>
      <translation>Stan, w którym te osoby zaczynają model Markowa.</translation>
    </message>
    <message>
      <source>The states or quantities whose time counts, with commas between.</source>
      <translation>Stany lub wielkości, których czas się liczy, rozdzielone przecinkami.</translation>
    </message>
    <message>
      <source>The step must be above 0.</source>
      <translation>Krok musi być większy od 0.</translation>
    </message>
    <message>
      <source>The strategies act from {begins}, but the data now run to {last}, so “{strategy}” would change what was fitted. Move them later, or choose “Had the past differed”.</source>
      <translation>Strategie działają od {begins}, ale dane sięgają teraz do {last}, więc „{strategy}” zmieniłaby to, co dopasowano. Przesuń je na później albo wybierz „Gdyby przeszłość była inna”.</translation>
    </message>
    <message>
      <source>The strategies act from {begins}, but the data now run to {last}, so “{strategy}” would change what was fitted. Move “from” and its dates later or, to ask what would have happened, set “counterfactual = true”.</source>
      <translation>Strategie działają od {begins}, ale dane sięgają teraz do {last}, więc „{strategy}” zmieniłaby to, co dopasowano. Przesuń „from” i jej daty na później albo, aby zapytać, co by się stało, ustaw „counterfactual = true”.</translation>
    </message>
    <message>
      <source>The strategies acted from time {begin} on, and were the fitted model until then.</source>
      <translation>Strategie działały od chwili {begin}, a do tego czasu były tożsame z dopasowanym modelem.</translation>
    </message>
    <message>
      <source>The strategies may change the fitted past: the results say what would have happened under each.</source>
      <translation>Strategie mogą zmieniać dopasowaną przeszłość: wyniki mówią, co by się stało przy każdej z nich.</translation>
    </message>
    <message>
      <source>The strategies were counterfactual: they could change the period that was fitted.</source>
      <translation>Strategie były kontrfaktyczne: mogły zmieniać okres, do którego dopasowano model.</translation>
    </message>
    <message>
      <source>The strategy “{name}” has no tree, and the others do. Give it one, even with no branches.</source>
      <translation>Strategia „{name}” nie ma drzewa, a pozostałe mają. Dodaj je, choćby bez gałęzi.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” also changes the start, the cycle or the times of jumps before {time}, when the strategies begin. Give the later jumps an entry of their own, or empty “Changes act from”.</source>
      <translation>Strategia „{strategy}” zmienia też początek, cykl lub czasy skoków przed chwilą {time}, w której zaczynają się strategie. Dodaj późniejsze skoki osobno albo wyczyść pole „Zmiany działają od”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” also changes the start, the cycle or the times of jumps before {time}, when the strategies begin. Give the later jumps an entry of their own, or remove “from”.</source>
      <translation>Strategia „{strategy}” zmienia też początek, cykl lub czasy skoków przed chwilą {time}, w której zaczynają się strategie. Daj późniejszym skokom osobny wpis albo usuń „from”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” changes “{name}”, but no outcome depends on that.</source>
      <translation>Strategia „{strategy}” zmienia „{name}”, ale żaden wynik od tego nie zależy.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” changes “{name}”, which acts only before the strategies begin, at {time}, so it would change nothing. To ask what would have happened, choose “Had the past differed” under “The question”.</source>
      <translation>Strategia „{strategy}” zmienia stałą „{name}”, która działa tylko przed początkiem strategii ({time}), więc niczego by nie zmieniła. Aby zapytać, co by się stało, wybierz „Gdyby przeszłość była inna” w polu „Pytanie”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” changes “{name}”, which acts only before the strategies begin, at {time}, so it would change nothing. To ask what would have happened, remove “from” and set “counterfactual = true”.</source>
      <translation>Strategia „{strategy}” zmienia stałą „{name}”, która działa tylko przed początkiem strategii ({time}), więc niczego by nie zmieniła. Aby zapytać, co by się stało, usuń „from” i ustaw „counterfactual = true”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” moves something from {old} to {new}, but the strategies begin only at {time}, and what it would change before then is left out. To ask what would have happened, choose “Had the past differed” under “The question”.</source>
      <translation>Strategia „{strategy}” przesuwa coś z {old} na {new}, ale strategie zaczynają się dopiero w chwili {time}, a to, co zmieniłaby wcześniej, jest pomijane. Aby zapytać, co by się stało, wybierz „Gdyby przeszłość była inna” w polu „Pytanie”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” moves something from {old} to {new}, but the strategies begin only at {time}, and what it would change before then is left out. To ask what would have happened, remove “from” and set “counterfactual = true”.</source>
      <translation>Strategia „{strategy}” przesuwa coś z {old} na {new}, ale strategie zaczynają się dopiero w chwili {time}, a to, co zmieniłaby wcześniej, jest pomijane. Aby zapytać, co by się stało, usuń „from” i ustaw „counterfactual = true”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” would change the target “{target}”, which the model was calibrated to. To ask what would have happened, set “counterfactual = true”. If the strategies act on other people than the targets describe, set “new_cohort = true”. {later}</source>
      <translation>Strategia „{strategy}” zmieniłaby cel „{target}”, do którego skalibrowano model. Aby zapytać, co by się stało, ustaw „counterfactual = true”. Jeśli strategie dotyczą innych osób niż cele, ustaw „new_cohort = true”. {later}</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” would change the target “{target}”, which the model was calibrated to. Under “The question”, choose “Had the past differed” or “For other people than the targets describe”. {later}</source>
      <translation>Strategia „{strategy}” zmieniłaby cel „{target}”, do którego skalibrowano model. W polu „Pytanie” wybierz „Gdyby przeszłość była inna” albo „Dla innych osób niż opisane przez cele”. {later}</translation>
    </message>
    <message>
      <source>The survival was read as percentages.</source>
      <translation>Przeżycie odczytano jako procenty.</translation>
    </message>
    <message>
      <source>The table is said to have been made on {made}, which is before this row’s period begins.</source>
      <translation>Jako datę sporządzenia tabeli podano {made}, czyli przed początkiem okresu tego wiersza.</translation>
    </message>
    <message>
      <source>The table of the numbers that are printed beneath the curve.</source>
      <translation>Tabela liczb wydrukowanych pod krzywą.</translation>
    </message>
    <message>
      <source>The table “{name}” has {rows:,} rows and {columns:,} columns, which is more than a worksheet holds. Export CSV files instead.</source>
      <translation>Tabela „{name}” (wierszy: {rows:,}, kolumn: {columns:,}) nie mieści się w arkuszu. Wyeksportuj pliki CSV.</translation>
    </message>
    <message>
      <source>The table “{table}” has a column called “{name}”. Choose another name.</source>
      <translation>Tabela „{table}” ma kolumnę „{name}”. Wybierz inną nazwę.</translation>
    </message>
    <message>
      <source>The table “{table}” has no column called “{name}”. {hint}</source>
      <translation>Tabela „{table}” nie ma kolumny „{name}”. {hint}</translation>
    </message>
    <message>
      <source>The table “{table}” has no rows.</source>
      <translation>Tabela „{table}” nie ma wierszy.</translation>
    </message>
    <message>
      <source>The table “{table}” lists additional doses, which this jump would leave out. To give them, repeat it every “{every}” until “{until}”.</source>
      <translation>Tabela „{table}” zawiera dodatkowe dawki, które ten skok by pominął. Aby je podać, powtarzaj go co „{every}” do „{until}”.</translation>
    </message>
    <message>
      <source>The table “{table}” lists additional doses, which this jump would leave out. To give them, set every = "{every}" and until = "{until}".</source>
      <translation>Tabela „{table}” zawiera dodatkowe dawki, które ten skok by pominął. Aby je podać, ustaw every = "{every}" i until = "{until}".</translation>
    </message>
    <message>
      <source>The table “{table}” needs a row and a column of numbers for each “{column}”: {labels}.</source>
      <translation>Tabela „{table}” wymaga wiersza i kolumny liczb dla każdego poziomu „{column}”: {labels}.</translation>
    </message>
    <message>
      <source>The tables {tables} all have a column “{name}”. Choose the table that is meant.</source>
      <translation>Każda z tabel {tables} ma kolumnę „{name}”. Wybierz właściwą tabelę.</translation>
    </message>
    <message>
      <source>The tables {tables} all have a column “{name}”. Say which is meant with “data”.</source>
      <translation>Każda z tabel {tables} ma kolumnę „{name}”. Wskaż właściwą przez „data”.</translation>
    </message>
    <message>
      <source>The tails of a beta_binomial distribution are available only when n is written as a number, up to {limit}.</source>
      <translation>Ogony rozkładu beta_binomial są dostępne tylko wtedy, gdy n zapisano jako liczbę, najwyżej {limit}.</translation>
    </message>
    <message>
      <source>The target whose curve is the share alive without progression.</source>
      <translation>Cel, którego krzywa to odsetek żyjących bez progresji.</translation>
    </message>
    <message>
      <source>The target whose curve is the share still alive.</source>
      <translation>Cel, którego krzywa to odsetek żyjących.</translation>
    </message>
    <message>
      <source>The target “{name}” gives only a log-likelihood, so no data can be simulated from it.</source>
      <translation>Cel „{name}” podaje tylko log-wiarygodność, więc nie da się z niego symulować danych.</translation>
    </message>
    <message>
      <source>The target “{target}” is exact, but it is not a whole number that the states alone decide, so no particle could ever match it. Give it a distribution. Without one, only ABC can fit it, and nothing can be forecast.</source>
      <translation>Cel „{target}” jest dokładny, ale nie jest liczbą całkowitą zależną tylko od stanów, więc żadna cząstka nie mogłaby mu odpowiadać. Nadaj mu rozkład. Bez niego dopasuje go tylko ABC i nie da się niczego prognozować.</translation>
    </message>
    <message>
      <source>The targets now depend on “{name}”, which the run did not estimate. Run the calibration again.</source>
      <translation>Cele zależą teraz od „{name}”, czego przebieg nie szacował. Uruchom kalibrację ponownie.</translation>
    </message>
    <message>
      <source>The targets or their data have changed since the run. Run the calibration again.</source>
      <translation>Cele lub ich dane zmieniły się od przebiegu. Uruchom kalibrację ponownie.</translation>
    </message>
    <message>
      <source>The targets read the model at no time, so say until when the curves go on.</source>
      <translation>Cele nie odczytują modelu w żadnej chwili, więc podaj, do kiedy mają sięgać krzywe.</translation>
    </message>
    <message>
      <source>The targets’ values</source>
      <translation>Wartości celów</translation>
    </message>
    <message>
      <source>The target’s family is written in a way that cannot be changed for you. Edit its formula.</source>
      <translation>Rodzinę celu zapisano tak, że nie da się jej zmienić automatycznie. Zmień jego wzór.</translation>
    </message>
    <message>
      <source>The text is read in the encoding {encoding}.</source>
      <translation>Tekst jest czytany w kodowaniu {encoding}.</translation>
    </message>
    <message>
      <source>The threshold cannot be negative.</source>
      <translation>Próg nie może być ujemny.</translation>
    </message>
    <message>
      <source>The time at which each row came under observation.</source>
      <translation>Chwila, w której każdy wiersz objęto obserwacją.</translation>
    </message>
    <message>
      <source>The time at which the model is read must not depend on a parameter. To shift the model in time, make its “Start” a parameter.</source>
      <translation>Chwila odczytu modelu nie może zależeć od parametru. Aby przesunąć model w czasie, wpisz parametr w polu „Start”.</translation>
    </message>
    <message>
      <source>The time at which the model is read must not depend on a parameter. To shift the model in time, make its “start” a parameter.</source>
      <translation>Chwila odczytu modelu nie może zależeć od parametru. Aby przesunąć model w czasie, uczyń parametrem jego „start”.</translation>
    </message>
    <message>
      <source>The time between a walk's knots must be above 0.</source>
      <translation>Odstęp między węzłami błądzenia musi być większy od 0.</translation>
    </message>
    <message>
      <source>The time between changes of R</source>
      <translation>Czas między zmianami R</translation>
    </message>
    <message>
      <source>The time between points must be above 0.</source>
      <translation>Odstęp między punktami musi być większy od 0.</translation>
    </message>
    <message>
      <source>The time between the knots of the random walk that log R(t) follows.</source>
      <translation>Czas między węzłami błądzenia losowego, któremu podlega log R(t).</translation>
    </message>
    <message>
      <source>The time in which half of the remaining decline happens.</source>
      <translation>Czas, w którym dokonuje się połowa pozostałego spadku.</translation>
    </message>
    <message>
      <source>The time is “{column}”</source>
      <translation>Czasem jest „{column}”</translation>
    </message>
    <message>
      <source>The time limit is a number of seconds above 0.</source>
      <translation>Limit czasu to liczba sekund większa od 0.</translation>
    </message>
    <message>
      <source>The time of a jump may be a column plus parameters, as in “time + lag”, but no more.</source>
      <translation>Czas skoku może być kolumną plus parametry, np. „time + lag”, ale niczym więcej.</translation>
    </message>
    <message>
      <source>The time of entry, {entry:g}, is after the observed time, {time:g}.</source>
      <translation>Czas wejścia, {entry:g}, jest późniejszy niż czas obserwowany, {time:g}.</translation>
    </message>
    <message>
      <source>The time of the starting amounts: a number, a date or a parameter.</source>
      <translation>Chwila wartości początkowych: liczba, data lub parametr.</translation>
    </message>
    <message>
      <source>The time that the curves and the restricted means run to.</source>
      <translation>Chwila, do której sięgają krzywe i średnie ograniczone.</translation>
    </message>
    <message>
      <source>The time {time:g} is before the model's start, {start:g}.</source>
      <translation>Chwila {time:g} poprzedza początek modelu, {start:g}.</translation>
    </message>
    <message>
      <source>The time {time:g} is not a whole number of steps of {step:g} from the start, {start:g}.</source>
      <translation>Chwili {time:g} nie dzieli całkowita liczba kroków długości {step:g} od początku, {start:g}.</translation>
    </message>
    <message>
      <source>The time, as the model counts it, at which counting stops.</source>
      <translation>Chwila, w czasie modelu, w której kończy się liczenie.</translation>
    </message>
    <message>
      <source>The times in {names} were modelled by a natural cubic spline in log time for the {scale} (Royston and Parmar 2002; inner knots: {knots}), which was not allowed to fall.</source>
      <translation>Czasy w {names} modelowano naturalnym splajnem sześciennym logarytmu czasu (skala: {scale}; Royston i Parmar 2002; węzły wewnętrzne: {knots}), który nie mógł maleć.</translation>
    </message>
    <message>
      <source>The times in “{column}” are unevenly spaced. Say whether a row counts only its own period, or all since the row before.</source>
      <translation>Czasy w kolumnie „{column}” mają nierówne odstępy. Wskaż, czy wiersz obejmuje tylko własny okres, czy wszystko od poprzedniego wiersza.</translation>
    </message>
    <message>
      <source>The times that are drawn.</source>
      <translation>Rysowane chwile.</translation>
    </message>
    <message>
      <source>The tree’s costs and effects are for one person, and the states hold {count:,.6g}. Let the leaves go on in states, or make the initial values add up to 1 and give the people as the population.</source>
      <translation>Koszty i efekty drzewa dotyczą jednej osoby, a w stanach jest ich {count:,.6g}. Poprowadź liście dalej do stanów albo ustaw wartości początkowe o sumie 1 i podaj liczbę osób jako populację.</translation>
    </message>
    <message>
      <source>The true value of {name}, {value:g}, is outside its range, from {lower:g} to {upper:g}.</source>
      <translation>Prawdziwa wartość {name}, {value:g}, leży poza zakresem od {lower:g} do {upper:g}.</translation>
    </message>
    <message>
      <source>The true value of “{name}” must be a number, such as 0.25.</source>
      <translation>Prawdziwa wartość „{name}” musi być liczbą, np. 0.25.</translation>
    </message>
    <message>
      <source>The true values break a constraint, or the prior gives them no probability.</source>
      <translation>Prawdziwe wartości łamią ograniczenie albo mają zerowe prawdopodobieństwo a priori.</translation>
    </message>
    <message>
      <source>The uncertainty about the optimiser’s estimate could not be sampled reliably. Give each parameter a prior, since the data may not bound it, and calibrate with the Automatic method.</source>
      <translation>Nie udało się wiarygodnie wylosować niepewności wokół oszacowania optymalizatora. Nadaj każdemu parametrowi rozkład a priori, bo dane mogą go nie ograniczać, i skalibruj metodą automatyczną.</translation>
    </message>
    <message>
      <source>The unsaved work in {folder} is damaged, and cannot be recovered.</source>
      <translation>Niezapisana praca w {folder} jest uszkodzona i nie da się jej odzyskać.</translation>
    </message>
    <message>
      <source>The value from the time of the step.</source>
      <translation>Wartość od chwili skoku.</translation>
    </message>
    <message>
      <source>The value is that of the base case. Low and high are those of the sensitivity analyses: as given or, for an input with a distribution, the ends of its 95% interval.</source>
      <translation>Wartość pochodzi z analizy podstawowej. Dolna i górna — z analiz wrażliwości: jak podano, a dla danej z rozkładem końce jej przedziału 95%.</translation>
    </message>
    <message>
      <source>The value of information</source>
      <translation>Wartość informacji</translation>
    </message>
    <message>
      <source>The value of knowing each parameter</source>
      <translation>Wartość poznania każdego parametru</translation>
    </message>
    <message>
      <source>The value of perfect information on groups of parameters</source>
      <translation>Wartość doskonałej informacji o grupach parametrów</translation>
    </message>
    <message>
      <source>The value of sample information</source>
      <translation>Wartość informacji z próby</translation>
    </message>
    <message>
      <source>The value of studies by their size</source>
      <translation>Wartość badań według ich wielkości</translation>
    </message>
    <message>
      <source>The value of time_in.</source>
      <translation>Wartość time_in.</translation>
    </message>
    <message>
      <source>The value that cells such as BLQ lie below.</source>
      <translation>Wartość, poniżej której leżą komórki takie jak BLQ.</translation>
    </message>
    <message>
      <source>The value that simulated data were made from, which plots mark.</source>
      <translation>Wartość, z której powstały symulowane dane; zaznaczana na wykresach.</translation>
    </message>
    <message>
      <source>The value whose probability is modelled.</source>
      <translation>Wartość, której prawdopodobieństwo jest modelowane.</translation>
    </message>
    <message>
      <source>The values are per {per:g}</source>
      <translation>Wartości są liczone na {per:g}</translation>
    </message>
    <message>
      <source>The values of the base case break a constraint. Give the inputs values that meet it.</source>
      <translation>Wartości analizy podstawowej łamią ograniczenie. Podaj wartości, które je spełniają.</translation>
    </message>
    <message>
      <source>The values of “{column}” are too far apart to show a wave with a period of {period:g}.</source>
      <translation>Wartości „{column}” są zbyt odległe od siebie, by pokazać falę o okresie {period:g}.</translation>
    </message>
    <message>
      <source>The values shown are the last that were reached. They have no standard errors.</source>
      <translation>Pokazane wartości to ostatnie osiągnięte. Nie mają błędów standardowych.</translation>
    </message>
    <message>
      <source>The verdict on the calibration is {grade}, and the decision is no more reliable than that.</source>
      <translation>Ocena kalibracji: {grade}. Decyzja nie jest od niej pewniejsza.</translation>
    </message>
    <message>
      <source>The verdict on the calibration is {grade}, and these results are no more reliable than that.</source>
      <translation>Ocena kalibracji: {grade}. Te wyniki nie są od niej pewniejsze.</translation>
    </message>
    <message>
      <source>The verdict on the calibration: {grade}</source>
      <translation>Ocena kalibracji: {grade}</translation>
    </message>
    <message>
      <source>The walk ends at {until}, before it begins at {begins}.</source>
      <translation>Błądzenie kończy się w {until}, czyli przed swoim początkiem w {begins}.</translation>
    </message>
    <message>
      <source>The walk “{name}” is read at {at:g}, but it ends at {edge:g}. Give it a later last knot, on the tab “Equations”.</source>
      <translation>Błądzenie „{name}” jest odczytywane w {at:g}, ale kończy się w {edge:g}. Podaj późniejszy ostatni węzeł na karcie „Równania”.</translation>
    </message>
    <message>
      <source>The walk “{name}” is read at {at:g}, but it ends at {edge:g}. Give it a later “until”.</source>
      <translation>Błądzenie „{name}” jest odczytywane w {at:g}, ale kończy się w {edge:g}. Podaj późniejsze „until”.</translation>
    </message>
    <message>
      <source>The wave’s height a quarter of a period later.</source>
      <translation>Wysokość fali ćwierć okresu później.</translation>
    </message>
    <message>
      <source>The wave’s height at time 0.</source>
      <translation>Wysokość fali w chwili 0.</translation>
    </message>
    <message>
      <source>The whole tree</source>
      <translation>Całe drzewo</translation>
    </message>
    <message>
      <source>The worker {worker} does not have Calibrant {version}. Install it there.</source>
      <translation>Węzeł {worker} nie ma programu Calibrant {version}. Zainstaluj go tam.</translation>
    </message>
    <message>
      <source>The year of the survey</source>
      <translation>Rok badania</translation>
    </message>
    <message>
      <source>The years run from {first} to {last}</source>
      <translation>Lata od {first} do {last}</translation>
    </message>
    <message>
      <source>The youngest age to fit</source>
      <translation>Najniższy wiek do dopasowania</translation>
    </message>
    <message>
      <source>The {count:,} columns from “{first}” to “{last}” are read as rows, with “{time}” and “{value}”.</source>
      <translation>Kolumny od „{first}” do „{last}” (łącznie {count:,}) są czytane jako wiersze, z kolumnami „{time}” i „{value}”.</translation>
    </message>
    <message>
      <source>The {draws:,} weighted draws are worth only {ess:,.0f} independent ones, and the heaviest holds {largest:.1%} of the weight. At least {needed} are needed.</source>
      <translation>Ważone losowania ({draws:,}) są warte tylko tyle, co niezależne w liczbie {ess:,.0f}, a najcięższe ma {largest:.1%} wagi. Potrzeba co najmniej {needed}.</translation>
    </message>
    <message>
      <source>The {draws:,} weighted draws are worth {ess:,.0f} independent ones.</source>
      <translation>Ważone losowania ({draws:,}) są warte tyle, co niezależne w liczbie {ess:,.0f}.</translation>
    </message>
    <message>
      <source>The {draws:,} weighted draws had an effective sample size of {ess:,.0f}, and were resampled to {rows:,}.</source>
      <translation>Ważone losowania ({draws:,}) miały efektywną liczebność próby {ess:,.0f}; wylosowano z nich ponownie próbę o liczebności {rows:,}.</translation>
    </message>
    <message>
      <source>The {height}</source>
      <translation>Wykres: {height}</translation>
    </message>
    <message>
      <source>The {objective} was maximised by {algorithm}, with random seed {seed} and {runs:,} model evaluations.</source>
      <translation>Zmaksymalizowano {objective}, stosując {algorithm} (ziarno losowe: {seed}, liczba obliczeń modelu: {runs:,}).</translation>
    </message>
    <message>
      <source>Their year is in</source>
      <translation>Ich rok podaje</translation>
    </message>
    <message>
      <source>Theophylline in twelve people</source>
      <translation>Teofilina u dwunastu osób</translation>
    </message>
    <message>
      <source>There are few parameters and each has a prior, so IMIS was used.</source>
      <translation>Parametrów jest mało i każdy ma rozkład a priori, więc użyto IMIS.</translation>
    </message>
    <message>
      <source>There are no net benefits, since the decision does not give these: {names}.</source>
      <translation>Nie ma korzyści netto, bo w decyzji brakuje: {names}.</translation>
    </message>
    <message>
      <source>There are no new rows with a prediction.</source>
      <translation>Nie ma nowych wierszy z przewidywaniem.</translation>
    </message>
    <message>
      <source>There are no results yet. Choose a method and press Run.</source>
      <translation>Nie ma jeszcze wyników. Wybierz metodę i naciśnij Uruchom.</translation>
    </message>
    <message>
      <source>There are too many groups to show here.</source>
      <translation>Grup jest za dużo, by je tu pokazać.</translation>
    </message>
    <message>
      <source>There are {count:,} {things}; the limit is {limit:,}.</source>
      <translation>Liczba {things} wynosi {count:,}, a limit to {limit:,}.</translation>
    </message>
    <message>
      <source>There are {count} numbers, for a budget of {years} years.</source>
      <translation>Podanych liczb: {count}, a lat w budżecie: {years}.</translation>
    </message>
    <message>
      <source>There is a trajectory for each “{column}”, but nothing here says which one is meant.</source>
      <translation>Każda wartość „{column}” ma swoją trajektorię, ale nic tu nie wskazuje, o którą chodzi.</translation>
    </message>
    <message>
      <source>There is an arrow {arrow} already. Add to its rate instead.</source>
      <translation>Strzałka {arrow} już istnieje. Zamiast tego dodaj składnik do jej tempa.</translation>
    </message>
    <message>
      <source>There is no column “{name}”. {hint}</source>
      <translation>Nie ma kolumny „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no date {text}. Write dates as year-month-day.</source>
      <translation>Nie ma daty {text}. Daty zapisuj jako rok-miesiąc-dzień.</translation>
    </message>
    <message>
      <source>There is no distribution called “{name}”. {hint}</source>
      <translation>Nie ma rozkładu o nazwie „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no file “{file}” in {folder}. {hint}</source>
      <translation>Nie ma pliku „{file}” w {folder}. {hint}</translation>
    </message>
    <message>
      <source>There is no file “{name}” in {folder}.</source>
      <translation>Nie ma pliku „{name}” w {folder}.</translation>
    </message>
    <message>
      <source>There is no function called “{name}”. {hint}</source>
      <translation>Nie ma funkcji o nazwie „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no method called “{name}”. {hint}</source>
      <translation>Nie ma metody o nazwie „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no parameter called “{name}”. {hint}</source>
      <translation>Nie ma parametru o nazwie „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no setting called “{name}” here. {hint}</source>
      <translation>Nie ma tu ustawienia „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no strategy called “{name}”. {hint}</source>
      <translation>Nie ma strategii o nazwie „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no survival family called “{name}”. {hint}</source>
      <translation>Nie ma rodziny rozkładów przeżycia o nazwie „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no table called “{name}” on the page “Data”. {hint}</source>
      <translation>Na stronie „Dane” nie ma tabeli „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no table called “{name}” under [data]. {hint}</source>
      <translation>W [data] nie ma tabeli o nazwie „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no target called “{name}” to give a level for. {hint}</source>
      <translation>Nie ma celu o nazwie „{name}”, dla którego można podać poziom. {hint}</translation>
    </message>
    <message>
      <source>There is no target called “{name}”. {hint}</source>
      <translation>Nie ma celu o nazwie „{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no time “t” here. Put it in an equation, and read that at a time, as in “rate(10)”.</source>
      <translation>Nie ma tu czasu „t”. Umieść go w równaniu i odczytaj je w danej chwili, np. „rate(10)”.</translation>
    </message>
    <message>
      <source>There is no usable expected information here, so standard errors are from the observed information.</source>
      <translation>Brak tu użytecznej informacji oczekiwanej, więc błędy standardowe pochodzą z informacji obserwowanej.</translation>
    </message>
    <message>
      <source>There is not enough memory for this. Close other programs, or ask for fewer draws.</source>
      <translation>Brakuje na to pamięci. Zamknij inne programy albo zażądaj mniej losowań.</translation>
    </message>
    <message>
      <source>There is nothing to estimate yet. Build a model, or add a parameter.</source>
      <translation>Nie ma jeszcze czego szacować. Zbuduj model albo dodaj parametr.</translation>
    </message>
    <message>
      <source>There is nothing to fit: this project has no target in use. Add one on the page “Targets”.</source>
      <translation>Nie ma czego dopasowywać: projekt nie ma włączonego celu. Dodaj go na stronie „Cele”.</translation>
    </message>
    <message>
      <source>There is nothing to fit: this project has no target in use. Add one under [[targets]].</source>
      <translation>Nie ma czego dopasowywać: projekt nie ma włączonego celu. Dodaj go w [[targets]].</translation>
    </message>
    <message>
      <source>There is nothing to paste. Copy the cells in your spreadsheet, with their column names.</source>
      <translation>Nie ma czego wkleić. Skopiuj komórki z arkusza wraz z nazwami kolumn.</translation>
    </message>
    <message>
      <source>There were too few simulations to learn summaries from. Over so many rows, the closest ones are those with the least noise.</source>
      <translation>Symulacji było za mało, aby wyuczyć podsumowania. Przy tylu wierszach najbliższe są te o najmniejszym szumie.</translation>
    </message>
    <message>
      <source>There were too few simulations to settle the summaries.</source>
      <translation>Symulacji było za mało, aby ustalić podsumowania.</translation>
    </message>
    <message>
      <source>These are defined in terms of each other: {names}.</source>
      <translation>Te wielkości są zdefiniowane nawzajem przez siebie: {names}.</translation>
    </message>
    <message>
      <source>These are fresh simulations with the fitted parameters. They show what could have happened, and not the course that the data took.</source>
      <translation>To nowe symulacje z dopasowanymi parametrami. Pokazują, co mogło się zdarzyć, a nie przebieg widoczny w danych.</translation>
    </message>
    <message>
      <source>These arguments do not describe a {name} distribution. Write {forms}.</source>
      <translation>Te argumenty nie opisują rozkładu {name}. Napisz {forms}.</translation>
    </message>
    <message>
      <source>These arguments do not fit. Write {usage}.</source>
      <translation>Te argumenty nie pasują. Napisz {usage}.</translation>
    </message>
    <message>
      <source>These arguments do not give a {name} distribution. Check their order and their signs.</source>
      <translation>Te argumenty nie dają rozkładu {name}. Sprawdź ich kolejność i znaki.</translation>
    </message>
    <message>
      <source>These draws were made under another prior for {names}, and reweighted.</source>
      <translation>Te losowania wykonano przy innym rozkładzie a priori dla {names} i przeważono.</translation>
    </message>
    <message>
      <source>These files may hold passwords or keys, and are never copied with the simulator: {names}.</source>
      <translation>Te pliki mogą zawierać hasła lub klucze i nigdy nie są kopiowane wraz z symulatorem: {names}.</translation>
    </message>
    <message>
      <source>These probabilities were for a cycle of {old}, and now apply to each cycle of {new}: {arrows}.</source>
      <translation>Te prawdopodobieństwa dotyczyły cyklu o długości {old}, a teraz dotyczą każdego cyklu o długości {new}: {arrows}.</translation>
    </message>
    <message>
      <source>These read the random states, and so are not in the summary: {names}. Evaluate each as an expression, which follows the data.</source>
      <translation>Te równania odczytują losowe stany, więc nie ma ich w podsumowaniu: {names}. Oblicz każde jako wyrażenie, które podąża za danymi.</translation>
    </message>
    <message>
      <source>These rows are for more than one “{column}”, and all would act on one trajectory. Choose it under “A run for each”. If the column means something else, rename it.</source>
      <translation>Te wiersze dotyczą więcej niż jednej wartości „{column}”, a wszystkie działałyby na jedną trajektorię. Wybierz ją w polu „Osobno dla”. Jeśli kolumna znaczy coś innego, zmień jej nazwę.</translation>
    </message>
    <message>
      <source>These rows are for more than one “{column}”, and all would act on one trajectory. Set by = "{column}" under [dynamics]. If the column means something else, rename it.</source>
      <translation>Te wiersze dotyczą więcej niż jednej wartości „{column}”, a wszystkie działałyby na jedną trajektorię. Ustaw by = "{column}" w [dynamics]. Jeśli kolumna oznacza coś innego, zmień jej nazwę.</translation>
    </message>
    <message>
      <source>These runs of the simulator could not be stored, so a later run will repeat them.</source>
      <translation>Nie udało się zapisać tych obliczeń symulatora, więc późniejszy przebieg je powtórzy.</translation>
    </message>
    <message>
      <source>These tables have changed: {names}.</source>
      <translation>Zmienione tabele: {names}.</translation>
    </message>
    <message>
      <source>These two are for</source>
      <translation>Te dwie wartości dotyczą</translation>
    </message>
    <message>
      <source>These values break the constraint “{constraint}”.</source>
      <translation>Te wartości łamią ograniczenie „{constraint}”.</translation>
    </message>
    <message>
      <source>They act on other people</source>
      <translation>Dotyczą innych osób</translation>
    </message>
    <message>
      <source>They share the periods, and do not mix.</source>
      <translation>Mają wspólne okresy i nie mieszają się ze sobą.</translation>
    </message>
    <message>
      <source>They stay in the plots, to show how well the other targets predict them.</source>
      <translation>Zostają na wykresach, by pokazać, jak dobrze przewidują je pozostałe cele.</translation>
    </message>
    <message>
      <source>Thinned</source>
      <translation>Przerzedzony</translation>
    </message>
    <message>
      <source>Thinning saves space, and the ESS below shows what it costs.</source>
      <translation>Przerzedzanie oszczędza miejsce, a ESS poniżej pokazuje, jakim kosztem.</translation>
    </message>
    <message>
      <source>This cannot be negative.</source>
      <translation>Ta wartość nie może być ujemna.</translation>
    </message>
    <message>
      <source>This column holds percentages, so “{text}” is unclear. Type it with its % sign.</source>
      <translation>Ta kolumna zawiera procenty, więc „{text}” jest niejasne. Wpisz wartość ze znakiem %.</translation>
    </message>
    <message>
      <source>This could not be done.</source>
      <translation>Nie udało się tego zrobić.</translation>
    </message>
    <message>
      <source>This decides the likelihood.</source>
      <translation>To wyznacza wiarygodność.</translation>
    </message>
    <message>
      <source>This dose has a value under “{column}”, which a jump does not read. Write an infusion as a flow, and a steady state as earlier doses. If the column means something else, rename it.</source>
      <translation>Ta dawka ma wartość w kolumnie „{column}”, której skok nie odczytuje. Wlew zapisz jako przepływ, a stan stacjonarny jako wcześniejsze dawki. Jeśli kolumna oznacza coś innego, zmień jej nazwę.</translation>
    </message>
    <message>
      <source>This draws from the prior, but there is none for {names}. Give each a prior, or use MCMC.</source>
      <translation>To wymaga losowania z rozkładu a priori, a brak go dla {names}. Podaj go dla każdego parametru albo użyj MCMC.</translation>
    </message>
    <message>
      <source>This expression has no finite value for {missing:,} of the {draws:,} draws, so it has no summary.</source>
      <translation>To wyrażenie nie ma skończonej wartości w części losowań ({missing:,} z {draws:,}), więc nie ma podsumowania.</translation>
    </message>
    <message>
      <source>This expression is longer than {limit:,} characters. Split it into equations.</source>
      <translation>To wyrażenie przekracza limit znaków ({limit:,}). Podziel je na równania.</translation>
    </message>
    <message>
      <source>This expression is nested more than {limit} deep. Split it into equations.</source>
      <translation>Głębokość zagnieżdżenia tego wyrażenia przekracza {limit}. Podziel je na równania.</translation>
    </message>
    <message>
      <source>This fit has no standard errors, so no parameter sets can be drawn from it. See its verdict, or run a sampler.</source>
      <translation>To dopasowanie nie ma błędów standardowych, więc nie da się z niego losować zestawów parametrów. Zobacz jego ocenę albo uruchom próbnik.</translation>
    </message>
    <message>
      <source>This gives {value:g}, where 1 (true) or 0 (false) is needed. Write a comparison, as in “status == 2”.</source>
      <translation>To daje {value:g}, a potrzebne jest 1 (prawda) lub 0 (fałsz). Napisz porównanie, np. „status == 2”.</translation>
    </message>
    <message>
      <source>This is a run's own copy of its project, which must stay as it is. Save under another name.</source>
      <translation>To kopia projektu należąca do przebiegu, która musi pozostać bez zmian. Zapisz pod inną nazwą.</translation>
    </message>
    <message>
      <source>This is drawn from the simulator’s runs, once there are some.</source>
      <translation>Ten wykres powstanie z wyników symulatora, gdy już jakieś będą.</translation>
    </message>
    <message>
      <source>This is empty. Type a number or an expression.</source>
      <translation>To pole jest puste. Wpisz liczbę lub wyrażenie.</translation>
    </message>
    <message>
      <source>This is not a finite number.</source>
      <translation>To nie jest liczba skończona.</translation>
    </message>
    <message>
      <source>This is not a maximum: the likelihood rises again along {names}.</source>
      <translation>To nie jest maksimum: wiarygodność znów rośnie wzdłuż {names}.</translation>
    </message>
    <message>
      <source>This is only a local optimum, of height {here:.6g}. Another start reached {there:.6g}, at {place}.</source>
      <translation>To tylko optimum lokalne, o wysokości {here:.6g}. Inny start osiągnął {there:.6g}, w punkcie {place}.</translation>
    </message>
    <message>
      <source>This is the best of {count:,} sets that were tried, and not an optimum. An optimiser or a sampler can take it from here.</source>
      <translation>To najlepszy z wypróbowanych zestawów ({count:,}), a nie optimum. Dalej może pójść optymalizator lub próbnik.</translation>
    </message>
    <message>
      <source>This is the mode of the posterior, and the priors' curvature is part of the information.</source>
      <translation>To moda rozkładu a posteriori, a krzywizna rozkładów a priori jest częścią informacji.</translation>
    </message>
    <message>
      <source>This line cannot be read: {text}
{advice}</source>
      <translation>Nie można odczytać tego wiersza: {text}
{advice}</translation>
    </message>
    <message>
      <source>This method takes one step at a time, so it ran on this machine and not on the cluster.</source>
      <translation>Ta metoda robi po jednym kroku, więc działała na tym komputerze, a nie w klastrze.</translation>
    </message>
    <message>
      <source>This model can be fitted with no such loss, so use ABC here only to learn about it.</source>
      <translation>Ten model można dopasować bez takiej straty, więc ABC stosuj tu tylko do nauki.</translation>
    </message>
    <message>
      <source>This model can be simulated, but has no likelihood that can be computed exactly.</source>
      <translation>Ten model można symulować, ale nie ma on wiarygodności, którą dałoby się obliczyć dokładnie.</translation>
    </message>
    <message>
      <source>This model has no likelihood, because it has an exact target or dynamics that no filter can serve, so {method} cannot fit it. Use abc-smc.</source>
      <translation>Ten model nie ma wiarygodności, bo ma dokładny cel albo dynamikę, której nie obsłuży żaden filtr, więc {method} go nie dopasuje. Użyj abc-smc.</translation>
    </message>
    <message>
      <source>This model has no observations to plot.</source>
      <translation>Ten model nie ma obserwacji do narysowania.</translation>
    </message>
    <message>
      <source>This model has no observations to simulate.</source>
      <translation>Ten model nie ma obserwacji do symulowania.</translation>
    </message>
    <message>
      <source>This model has no residuals to plot.</source>
      <translation>Ten model nie ma reszt do narysowania.</translation>
    </message>
    <message>
      <source>This model, with the derivatives that the method needs, comes to {count:,} operations; the limit is {limit:,}. Use fewer states or strata, or a method without derivatives, such as imis.</source>
      <translation>Liczba operacji tego modelu, z pochodnymi potrzebnymi metodzie, wynosi {count:,}, a limit to {limit:,}. Użyj mniej stanów lub warstw albo metody bez pochodnych, np. imis.</translation>
    </message>
    <message>
      <source>This must not depend on a parameter.</source>
      <translation>To nie może zależeć od parametru.</translation>
    </message>
    <message>
      <source>This needs a table: choose one under “Data”.</source>
      <translation>To wymaga tabeli: wybierz ją w polu „Dane”.</translation>
    </message>
    <message>
      <source>This needs costs, effects and a threshold.</source>
      <translation>Potrzebne są koszty, efekty i próg.</translation>
    </message>
    <message>
      <source>This needs new runs of the simulator, {count:,} to begin with, and it is run only when you ask.</source>
      <translation>To wymaga nowych uruchomień symulatora (na początek: {count:,}), a uruchamia się go tylko na Twoje życzenie.</translation>
    </message>
    <message>
      <source>This needs posterior draws, and this run has none. Run a sampler, such as imis.</source>
      <translation>To wymaga losowań a posteriori, a ten przebieg ich nie ma. Uruchom próbnik, np. imis.</translation>
    </message>
    <message>
      <source>This needs posterior draws, and {method} gives a single best fit. Run a sampler, such as imis.</source>
      <translation>To wymaga losowań a posteriori, a metoda {method} daje jedno najlepsze dopasowanie. Uruchom próbnik, np. imis.</translation>
    </message>
    <message>
      <source>This needs strata: choose a column under “Strata”, on the tab “Time and jumps”.</source>
      <translation>To wymaga warstw: wybierz kolumnę w polu „Warstwy” na karcie „Czas i skoki”.</translation>
    </message>
    <message>
      <source>This needs strata: set “strata” under [dynamics].</source>
      <translation>To wymaga warstw: ustaw „strata” w [dynamics].</translation>
    </message>
    <message>
      <source>This period ends at {end:g}, before it begins at {begin:g}.</source>
      <translation>Ten okres kończy się w chwili {end:g}, przed swoim początkiem w chwili {begin:g}.</translation>
    </message>
    <message>
      <source>This project has dates, so its time is counted in days and not in {unit}.</source>
      <translation>Ten projekt ma daty, więc czas jest liczony w dniach, a nie {unit}.</translation>
    </message>
    <message>
      <source>This project has format {format}, and this Calibrant reads up to {known}. Update Calibrant.</source>
      <translation>Ten projekt ma format {format}, a ten Calibrant czyta najwyżej {known}. Zaktualizuj program Calibrant.</translation>
    </message>
    <message>
      <source>This project has no decision yet.</source>
      <translation>Ten projekt nie ma jeszcze decyzji.</translation>
    </message>
    <message>
      <source>This project has no parameters to calibrate. Add one on the page “Priors”.</source>
      <translation>Ten projekt nie ma parametrów do kalibracji. Dodaj parametr na stronie „A priori”.</translation>
    </message>
    <message>
      <source>This project has no parameters to calibrate. Add one under [parameters].</source>
      <translation>Ten projekt nie ma parametrów do kalibracji. Dodaj parametr w [parameters].</translation>
    </message>
    <message>
      <source>This project has no target with times to an event. Choose such a “Kind of data” on the page “Targets”.</source>
      <translation>Ten projekt nie ma celu z czasami do zdarzenia. Wybierz taki „Rodzaj danych” na stronie „Cele”.</translation>
    </message>
    <message>
      <source>This project has no target with times to an event. Mark one with “event” or “until”.</source>
      <translation>Ten projekt nie ma celu z czasami do zdarzenia. Oznacz cel przez „event” lub „until”.</translation>
    </message>
    <message>
      <source>This project has targets to calibrate to. Run “calibrant fit”, and give the run’s folder here.</source>
      <translation>Ten projekt ma cele do kalibracji. Uruchom „calibrant fit” i podaj tu folder przebiegu.</translation>
    </message>
    <message>
      <source>This project runs a program, which can do anything that you can do on this computer.

{command}

In the folder: {folder}
Its files: {files}

Run it only if you trust where it came from. You will be asked again if it changes.</source>
      <translation>Ten projekt uruchamia program, który może zrobić na tym komputerze wszystko to, co Ty.

{command}

W folderze: {folder}
Jego pliki: {files}

Uruchom go tylko wtedy, gdy ufasz jego źródłu. Jeśli się zmieni, pytanie pojawi się ponownie.</translation>
    </message>
    <message>
      <source>This project runs a program: {command}. If you trust it, allow it: on the command line, add --allow-code.</source>
      <translation>Ten projekt uruchamia program: {command}. Jeśli mu ufasz, zezwól na to: w wierszu poleceń dodaj --allow-code.</translation>
    </message>
    <message>
      <source>This project runs a program: {command}. If you trust it, press “Run” and allow it.</source>
      <translation>Ten projekt uruchamia program: {command}. Jeśli mu ufasz, naciśnij „Uruchom” i zezwól na to.</translation>
    </message>
    <message>
      <source>This row does not say which series it belongs to. Fill in its label, or leave it out with “where”.</source>
      <translation>Ten wiersz nie mówi, do którego szeregu należy. Uzupełnij jego etykietę albo pomiń go przez „where”.</translation>
    </message>
    <message>
      <source>This row does not say which series it belongs to. Fill in its label, or press “More” and leave it out under “Use the rows where”.</source>
      <translation>Ten wiersz nie mówi, do którego szeregu należy. Uzupełnij jego etykietę albo naciśnij „Więcej” i pomiń go w polu „Użyj wierszy, gdzie”.</translation>
    </message>
    <message>
      <source>This row has no value in the column “{column}”.</source>
      <translation>Ten wiersz nie ma wartości w kolumnie „{column}”.</translation>
    </message>
    <message>
      <source>This row is read at time {time:g}, when a jump changes the state that it reads. Was it measured just before the jump, as a trough is, or just after?</source>
      <translation>Ten wiersz jest odczytywany w chwili {time:g}, gdy skok zmienia odczytywany stan. Czy zmierzono go tuż przed skokiem, jak stężenie minimalne, czy tuż po nim?</translation>
    </message>
    <message>
      <source>This row is read at time {time:g}, when a jump changes the state that it reads. Was it measured just before the jump, as a trough is, or just after? Set at_jumps = "before" or "after".</source>
      <translation>Ten wiersz jest odczytywany w chwili {time:g}, gdy skok zmienia odczytywany stan. Czy zmierzono go tuż przed skokiem, jak stężenie minimalne, czy tuż po nim? Ustaw at_jumps = "before" albo "after".</translation>
    </message>
    <message>
      <source>This row's period begins at {begin}, but another row's lasts until {end}. If the rows are parts of one count, choose one part with “where”, or add them up with “add_up”.</source>
      <translation>Okres tego wiersza zaczyna się w chwili {begin}, ale okres innego trwa do {end}. Jeśli wiersze są częściami jednej liczby, wybierz jedną część przez „where” albo zsumuj je przez „add_up”.</translation>
    </message>
    <message>
      <source>This row's period begins at {begin}, but another row's lasts until {end}. If the rows are parts of one count, press “More” and use “Use the rows where” or “Add up rows with the same”.</source>
      <translation>Okres tego wiersza zaczyna się w chwili {begin}, ale okres innego trwa do {end}. Jeśli wiersze są częściami jednej liczby, naciśnij „Więcej” i użyj pola „Użyj wierszy, gdzie” lub „Sumuj wiersze o tej samej wartości”.</translation>
    </message>
    <message>
      <source>This row's period begins at {begin}, but the one before it ended at {end}. Does each row count only its own period, or all since the row before?</source>
      <translation>Okres tego wiersza zaczyna się w chwili {begin}, ale poprzedni skończył się w chwili {end}. Czy każdy wiersz obejmuje tylko własny okres, czy wszystko od poprzedniego wiersza?</translation>
    </message>
    <message>
      <source>This run cannot go on: it was derived from another, or made by another version of Calibrant, or its state.npz is lost. Its results are whole. To take it further, start a new run.</source>
      <translation>Tego przebiegu nie można kontynuować: powstał z innego, w innej wersji programu Calibrant albo zaginął jego state.npz. Jego wyniki są kompletne. Aby pójść dalej, zacznij nowy przebieg.</translation>
    </message>
    <message>
      <source>This run ended without an estimate, so there is nothing to analyse.</source>
      <translation>Ten przebieg skończył się bez oszacowania, więc nie ma czego analizować.</translation>
    </message>
    <message>
      <source>This run was saved in format {format} by Calibrant {version}, and this version reads format {known}. Open it with a newer Calibrant.</source>
      <translation>Ten przebieg zapisał w formacie {format} Calibrant {version}, a ta wersja czyta format {known}. Otwórz go nowszym programem Calibrant.</translation>
    </message>
    <message>
      <source>This search was made with another method or other parameters. Start a new run.</source>
      <translation>To wyszukiwanie wykonano inną metodą lub dla innych parametrów. Zacznij nowy przebieg.</translation>
    </message>
    <message>
      <source>This setting acts only on the costs and utilities of states and flows, and there are none. Remove it, and write it into “Other cost” and “Other effect”.</source>
      <translation>To ustawienie działa tylko na koszty i użyteczności stanów i przepływów, a tych nie ma. Usuń je i uwzględnij w polach „Inny koszt” i „Inny efekt”.</translation>
    </message>
    <message>
      <source>This sum has fewer rows ({count}) than others have ({most}). Does a part with no row count as 0, or was it not reported?</source>
      <translation>Ta suma ma mniej wierszy ({count}) niż inne ({most}). Czy część bez wiersza liczy się jako 0, czy nie została zgłoszona?</translation>
    </message>
    <message>
      <source>This sum has fewer rows ({count}) than others have ({most}). Does a part with no row count as 0, or was it not reported? Set absent_parts = "zero" or "missing".</source>
      <translation>Ta suma ma mniej wierszy ({count}) niż inne ({most}). Czy część bez wiersza liczy się jako 0, czy nie została zgłoszona? Ustaw absent_parts = "zero" lub "missing".</translation>
    </message>
    <message>
      <source>This table could not be read. Correct the file, or say on the right how to read it.</source>
      <translation>Nie udało się odczytać tej tabeli. Popraw plik albo wskaż po prawej, jak go czytać.</translation>
    </message>
    <message>
      <source>This table is the project's own, and is saved with it.</source>
      <translation>Ta tabela należy do projektu i jest z nim zapisywana.</translation>
    </message>
    <message>
      <source>This time is not a finite number.</source>
      <translation>Ten czas nie jest liczbą skończoną.</translation>
    </message>
    <message>
      <source>This work is in format {format}, and this version reads format {known}. Use a newer Calibrant.</source>
      <translation>Ta praca ma format {format}, a ta wersja czyta format {known}. Użyj nowszego programu Calibrant.</translation>
    </message>
    <message>
      <source>Those beyond 0.8 in size are marked.</source>
      <translation>Zaznaczono te o wartości bezwzględnej ponad 0.8.</translation>
    </message>
    <message>
      <source>Those in “{state}” reach “{next}” with no new contact, so it must be counted as infected too.</source>
      <translation>Osoby ze stanu „{state}” trafiają do „{next}” bez nowego kontaktu, więc ten stan też trzeba uznać za stan zakażenia.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Próg</translation>
    </message>
    <message>
      <source>Threshold value</source>
      <translation>Wartość progowa</translation>
    </message>
    <message>
      <source>Threshold values</source>
      <translation>Wartości progowe</translation>
    </message>
    <message>
      <source>Threshold, in millions</source>
      <translation>Próg, w milionach</translation>
    </message>
    <message>
      <source>Tick them all, latent ones too, for R(t).</source>
      <translation>Zaznacz wszystkie, także utajone, aby uzyskać R(t).</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Czas</translation>
    </message>
    <message>
      <source>Time 0 has moved from {old} to {new}, so a value at that time, such as an intercept, now means something else. To hold it, give the “Date of time 0”.</source>
      <translation>Czas 0 przesunął się z {old} na {new}, więc wartość w tym czasie, np. wyraz wolny, znaczy teraz co innego. Aby ją utrzymać, wypełnij pole „Data chwili 0”.</translation>
    </message>
    <message>
      <source>Time 0 has moved from {old} to {new}, so a value at that time, such as an intercept, now means something else. To hold it, set “origin” in the project file.</source>
      <translation>Czas 0 przesunął się z {old} na {new}, więc wartość w tym czasie, np. wyraz wolny, znaczy teraz co innego. Aby go utrzymać, ustaw „origin” w pliku projektu.</translation>
    </message>
    <message>
      <source>Time and jumps</source>
      <translation>Czas i skoki</translation>
    </message>
    <message>
      <source>Time before and after progression is read off the fitted curves.</source>
      <translation>Czas przed progresją i po niej odczytuje się z dopasowanych krzywych.</translation>
    </message>
    <message>
      <source>Time between steps</source>
      <translation>Czas między krokami</translation>
    </message>
    <message>
      <source>Time between the knots of {name}</source>
      <translation>Odstęp między węzłami {name}</translation>
    </message>
    <message>
      <source>Time in the state</source>
      <translation>Czas w stanie</translation>
    </message>
    <message>
      <source>Time is counted in</source>
      <translation>Czas jest liczony</translation>
    </message>
    <message>
      <source>Time is counted in years.</source>
      <translation>Czas liczy się w latach.</translation>
    </message>
    <message>
      <source>Time is counted in {unit}, so a year holds {true:.5g} units and not {given:g}. Empty “Time units a year”, or correct “Time is counted in”.</source>
      <translation>Czas jest liczony {unit}, więc liczba jednostek w roku to {true:.5g}, a nie {given:g}. Wyczyść pole „Jednostek czasu w roku” albo popraw „Czas jest liczony”.</translation>
    </message>
    <message>
      <source>Time is counted in {unit}, so a year holds {true:.5g} units and not {given:g}. Remove “units_per_year”, or correct “time_unit”.</source>
      <translation>Czas jest liczony {unit}, więc liczba jednostek w roku to {true:.5g}, a nie {given:g}. Usuń „units_per_year” albo popraw „time_unit”.</translation>
    </message>
    <message>
      <source>Time is counted in {unit}.</source>
      <translation>Czas jest liczony {unit}.</translation>
    </message>
    <message>
      <source>Time is taken to be in years, and yet the data have times called “{column}”. Choose their unit under “Time is counted in”.</source>
      <translation>Przyjęto czas w latach, a jednak dane mają czasy o nazwie „{column}”. Wybierz ich jednostkę w polu „Czas jest liczony”.</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Pozostały czas</translation>
    </message>
    <message>
      <source>Time limit, in seconds</source>
      <translation>Limit czasu w sekundach</translation>
    </message>
    <message>
      <source>Time of change</source>
      <translation>Chwila zmiany</translation>
    </message>
    <message>
      <source>Time of the peak, up to {until}</source>
      <translation>Chwila szczytu, do {until}</translation>
    </message>
    <message>
      <source>Time units a year</source>
      <translation>Jednostek czasu w roku</translation>
    </message>
    <message>
      <source>Time was counted in {unit}.</source>
      <translation>Czas liczono {unit}.</translation>
    </message>
    <message>
      <source>Times from a published curve</source>
      <translation>Czasy z opublikowanej krzywej</translation>
    </message>
    <message>
      <source>Times to an event, with censoring: hazard ratios and Kaplan–Meier curves.</source>
      <translation>Czasy do zdarzenia, z cenzurowaniem: ilorazy hazardów i krzywe Kaplana–Meiera.</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Tytuł</translation>
    </message>
    <message>
      <source>Title of the lesson</source>
      <translation>Tytuł lekcji</translation>
    </message>
    <message>
      <source>Title of the step</source>
      <translation>Tytuł kroku</translation>
    </message>
    <message>
      <source>To compare two values, write “==”.</source>
      <translation>Aby porównać dwie wartości, napisz „==”.</translation>
    </message>
    <message>
      <source>To correct for late reports, say which column holds each row’s time.</source>
      <translation>Aby uwzględnić spóźnione zgłoszenia, wskaż kolumnę z czasem każdego wiersza.</translation>
    </message>
    <message>
      <source>To derive {name}, say which states are infected.</source>
      <translation>Aby wyznaczyć {name}, wskaż stany zakażenia.</translation>
    </message>
    <message>
      <source>To forecast “{target}”, the model needs “{column}” at {time}. Give it a value for the forecast, or add rows to the table that have it and leave the observation empty.</source>
      <translation>Do prognozy „{target}” model potrzebuje „{column}” w chwili {time}. Podaj wartość na czas prognozy albo dodaj do tabeli wiersze, które ją zawierają, z pustą obserwacją.</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>Tolerancja</translation>
    </message>
    <message>
      <source>Tolerance by round: {value}</source>
      <translation>Tolerancja w rundach: {value}</translation>
    </message>
    <message>
      <source>Tornado</source>
      <translation>Tornado</translation>
    </message>
    <message>
      <source>Total from {first} to {until}</source>
      <translation>Suma od {first} do {until}</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Sumy</translation>
    </message>
    <message>
      <source>Totals and peaks</source>
      <translation>Sumy i szczyty</translation>
    </message>
    <message>
      <source>Totals and peaks…</source>
      <translation>Sumy i szczyty…</translation>
    </message>
    <message>
      <source>Totals by state</source>
      <translation>Sumy według stanu</translation>
    </message>
    <message>
      <source>Totals, discounted and not</source>
      <translation>Sumy z dyskontowaniem i bez</translation>
    </message>
    <message>
      <source>Traces</source>
      <translation>Ślady</translation>
    </message>
    <message>
      <source>Traces: {figures}</source>
      <translation>Ślady: {figures}</translation>
    </message>
    <message>
      <source>Traditional Chinese</source>
      <translation>chiński tradycyjny</translation>
    </message>
    <message>
      <source>Transition matrix</source>
      <translation>Macierz przejść</translation>
    </message>
    <message>
      <source>Transition probabilities in cycle {number}</source>
      <translation>Prawdopodobieństwa przejść w cyklu {number}</translation>
    </message>
    <message>
      <source>Transitions</source>
      <translation>Przejścia</translation>
    </message>
    <message>
      <source>Treatment effect</source>
      <translation>Efekt leczenia</translation>
    </message>
    <message>
      <source>Treatment effects</source>
      <translation>Efekty leczenia</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>Drzewo</translation>
    </message>
    <message>
      <source>Tries many sets from the priors' ranges and keeps the best. A first look, not a fit.</source>
      <translation>Próbuje wielu zestawów z zakresów rozkładów a priori i zachowuje najlepsze. To pierwszy rzut oka, nie dopasowanie.</translation>
    </message>
    <message>
      <source>True value</source>
      <translation>Prawdziwa wartość</translation>
    </message>
    <message>
      <source>True values</source>
      <translation>Prawdziwe wartości</translation>
    </message>
    <message>
      <source>Truth</source>
      <translation>Prawda</translation>
    </message>
    <message>
      <source>Try Nelder-Mead, which needs no derivatives</source>
      <translation>Spróbuj Neldera-Meada, bez pochodnych</translation>
    </message>
    <message>
      <source>Try a beta-binomial in place of the binomial, unless the residuals show a trend.</source>
      <translation>Spróbuj rozkładu beta-dwumianowego zamiast dwumianowego, chyba że reszty wykazują trend.</translation>
    </message>
    <message>
      <source>Try a more flexible curve in {name}, or a covariate that is missing.</source>
      <translation>Spróbuj bardziej elastycznej krzywej względem {name} albo dodaj brakującą zmienną objaśniającą.</translation>
    </message>
    <message>
      <source>Try a more flexible model, or estimate the size of the error.</source>
      <translation>Spróbuj bardziej elastycznego modelu albo estymuj wielkość błędu.</translation>
    </message>
    <message>
      <source>Try a negative binomial in place of the Poisson, unless the residuals show a trend.</source>
      <translation>Spróbuj rozkładu ujemnego dwumianowego zamiast Poissona, chyba że reszty wykazują trend.</translation>
    </message>
    <message>
      <source>Try a skewed distribution, such as the lognormal or the gamma.</source>
      <translation>Spróbuj rozkładu skośnego, na przykład logarytmiczno-normalnego lub gamma.</translation>
    </message>
    <message>
      <source>Try another curve or link, or an interaction between the covariates.</source>
      <translation>Spróbuj innej krzywej lub funkcji wiążącej albo interakcji między zmiennymi objaśniającymi.</translation>
    </message>
    <message>
      <source>Try giving the probabilities more freedom.</source>
      <translation>Spróbuj dać prawdopodobieństwom więcej swobody.</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Wypróbuj</translation>
    </message>
    <message>
      <source>Try it as a student</source>
      <translation>Wypróbuj jako student</translation>
    </message>
    <message>
      <source>Try letting a parameter differ between the groups.</source>
      <translation>Spróbuj pozwolić, by parametr różnił się między grupami.</translation>
    </message>
    <message>
      <source>Try letting a rate change over time, as after an intervention or with the seasons, and check the start, the priors and how the data were reported.</source>
      <translation>Spróbuj pozwolić, by tempo zmieniało się w czasie, na przykład po interwencji lub sezonowo, i sprawdź początek, rozkłady a priori oraz sposób raportowania danych.</translation>
    </message>
    <message>
      <source>Try one run</source>
      <translation>Uruchom na próbę</translation>
    </message>
    <message>
      <source>Trying parameter sets</source>
      <translation>Próbowanie zestawów parametrów</translation>
    </message>
    <message>
      <source>Trying the simulator</source>
      <translation>Próba symulatora</translation>
    </message>
    <message>
      <source>Tuberculosis</source>
      <translation>Gruźlica</translation>
    </message>
    <message>
      <source>Tuberculosis in a province</source>
      <translation>Gruźlica w prowincji</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>turecki</translation>
    </message>
    <message>
      <source>Two Poisson rates that add up, so that the optimisers take visibly different paths over the contours. Each year's spills come from international and from domestic shipments, in billions of barrels. The data are simulated, from the values marked as the truth.</source>
      <translation>Dwie sumujące się intensywności Poissona, więc optymalizatory idą po warstwicach wyraźnie różnymi drogami. Wycieki w każdym roku pochodzą z transportu międzynarodowego i krajowego, w miliardach baryłek. Dane są symulowane z wartości oznaczonych jako prawdziwe.</translation>
    </message>
    <message>
      <source>Two endpoints have the column of times “{column}”. Choose another for one of them.</source>
      <translation>Dwa punkty końcowe mają kolumnę czasów „{column}”. Wybierz inną dla jednego z nich.</translation>
    </message>
    <message>
      <source>Two targets are called “{name}”. Rename one of them.</source>
      <translation>Dwa cele nazywają się „{name}”. Zmień jedną z nazw.</translation>
    </message>
    <message>
      <source>Two-way map</source>
      <translation>Mapa dwukierunkowa</translation>
    </message>
    <message>
      <source>Two-way sensitivity</source>
      <translation>Wrażliwość dwukierunkowa</translation>
    </message>
    <message>
      <source>Type a distribution and press Enter. The Priors page has more ways to give one.</source>
      <translation>Wpisz rozkład i naciśnij Enter. Na stronie rozkładów a priori można go podać na więcej sposobów.</translation>
    </message>
    <message>
      <source>Type a number and press Enter, to make it a constant.</source>
      <translation>Wpisz liczbę i naciśnij Enter, aby utworzyć stałą.</translation>
    </message>
    <message>
      <source>Type a table</source>
      <translation>Wpisz tabelę</translation>
    </message>
    <message>
      <source>Type another prior above and press Reweight.</source>
      <translation>Wpisz powyżej inny rozkład a priori i naciśnij Przeważ.</translation>
    </message>
    <message>
      <source>Type in a published figure</source>
      <translation>Wpisz opublikowaną wartość</translation>
    </message>
    <message>
      <source>Type the formula. Any name in it that is not a column becomes a parameter.</source>
      <translation>Wpisz wzór. Każda nazwa, która nie jest kolumną, staje się parametrem.</translation>
    </message>
    <message>
      <source>Unchecked</source>
      <translation>Niesprawdzony</translation>
    </message>
    <message>
      <source>Under each strategy</source>
      <translation>Dla każdej strategii</translation>
    </message>
    <message>
      <source>Under {strategies}</source>
      <translation>W strategiach: {strategies}</translation>
    </message>
    <message>
      <source>Under “{strategy}”, the curve of “{name}” rises above the one that caps it in {share:.0%} of the draws, typically from time {time:.3g}. On average the cap removes {amount}, which is {part:.2g}% of the time under that curve, before discounting.</source>
      <translation>W strategii „{strategy}” krzywa „{name}” przekracza krzywą, która ją ogranicza, w {share:.0%} losowań, zwykle od chwili {time:.3g}. Ograniczenie usuwa średnio {amount}, czyli {part:.2g}% czasu pod tą krzywą, przed dyskontowaniem.</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>Jednostka</translation>
    </message>
    <message>
      <source>Unit of effect</source>
      <translation>Jednostka efektu</translation>
    </message>
    <message>
      <source>Unit: {unit}.</source>
      <translation>Jednostka: {unit}.</translation>
    </message>
    <message>
      <source>Unpack a project</source>
      <translation>Rozpakowywanie projektu</translation>
    </message>
    <message>
      <source>Unpacked. The project is {path}</source>
      <translation>Rozpakowano. Projekt to {path}</translation>
    </message>
    <message>
      <source>Unpacking needs {size:,} MB, and {folder} has only {free:,} MB free.</source>
      <translation>Rozpakowanie wymaga {size:,} MB, a w {folder} jest tylko {free:,} MB wolnego miejsca.</translation>
    </message>
    <message>
      <source>Unpacking {name}…</source>
      <translation>Rozpakowywanie {name}…</translation>
    </message>
    <message>
      <source>Unreliable rows</source>
      <translation>Niepewne wiersze</translation>
    </message>
    <message>
      <source>Until</source>
      <translation>Do</translation>
    </message>
    <message>
      <source>Until then all strategies are the calibrated model. Costs and discounting count from it.</source>
      <translation>Do tej chwili wszystkie strategie są skalibrowanym modelem. Od niej liczą się koszty i dyskontowanie.</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Bez nazwy</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>Pionowo</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>Aktualizacja</translation>
    </message>
    <message>
      <source>Update with new data</source>
      <translation>Zaktualizuj o nowe dane</translation>
    </message>
    <message>
      <source>Upper end</source>
      <translation>Górny koniec</translation>
    </message>
    <message>
      <source>Uptake</source>
      <translation>Udział</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>Użycie</translation>
    </message>
    <message>
      <source>Use plain quotation marks ("), not the curly ones of a word processor.</source>
      <translation>Używaj prostych cudzysłowów ("), a nie drukarskich z edytora tekstu.</translation>
    </message>
    <message>
      <source>Use the rows where</source>
      <translation>Użyj wierszy, gdzie</translation>
    </message>
    <message>
      <source>Use the survival curves</source>
      <translation>Użyj krzywych przeżycia</translation>
    </message>
    <message>
      <source>Use the version on disk</source>
      <translation>Użyj wersji z dysku</translation>
    </message>
    <message>
      <source>Use these runs</source>
      <translation>Użyj tych przebiegów</translation>
    </message>
    <message>
      <source>Use this curve</source>
      <translation>Użyj tej krzywej</translation>
    </message>
    <message>
      <source>Use your own simulator</source>
      <translation>Użyj własnego symulatora</translation>
    </message>
    <message>
      <source>Using the version on disk discards any corrections made to it here. Undo brings them back.</source>
      <translation>Użycie wersji z dysku odrzuci wszystkie wprowadzone tutaj poprawki. Polecenie Cofnij je przywróci.</translation>
    </message>
    <message>
      <source>Utility</source>
      <translation>Użyteczność</translation>
    </message>
    <message>
      <source>Vaccinate {coverage}% from {date}</source>
      <translation>Szczepienie {coverage}% od {date}</translation>
    </message>
    <message>
      <source>Vaccination</source>
      <translation>Szczepienia</translation>
    </message>
    <message>
      <source>Validation: only plot it</source>
      <translation>Walidacja: tylko rysuj</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wartość</translation>
    </message>
    <message>
      <source>Value of a study</source>
      <translation>Wartość badania</translation>
    </message>
    <message>
      <source>Value of information</source>
      <translation>Wartość informacji</translation>
    </message>
    <message>
      <source>Value of knowing</source>
      <translation>Wartość poznania</translation>
    </message>
    <message>
      <source>Value of research</source>
      <translation>Wartość badań</translation>
    </message>
    <message>
      <source>Values of 0 or less, not shown: {counts}</source>
      <translation>Pominięte wartości równe 0 lub mniejsze: {counts}</translation>
    </message>
    <message>
      <source>Values of the parameters</source>
      <translation>Wartości parametrów</translation>
    </message>
    <message>
      <source>Values of {name}</source>
      <translation>Wartości {name}</translation>
    </message>
    <message>
      <source>Variational</source>
      <translation>Wariacyjny</translation>
    </message>
    <message>
      <source>Variational Bayes</source>
      <translation>Wariacyjny Bayes</translation>
    </message>
    <message>
      <source>Vary the rest by ±20%</source>
      <translation>Zmieniaj resztę o ±20%</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Ocena</translation>
    </message>
    <message>
      <source>Vietnamese</source>
      <translation>wietnamski</translation>
    </message>
    <message>
      <source>Wait after each step, to watch the method work. The answer is the same.</source>
      <translation>Czekaj po każdym kroku, by obserwować metodę. Wynik jest ten sam.</translation>
    </message>
    <message>
      <source>Wanes over</source>
      <translation>Zanika przez</translation>
    </message>
    <message>
      <source>Warm-up</source>
      <translation>Rozgrzewka</translation>
    </message>
    <message>
      <source>Warm-up sets the step size to reach this. Higher means smaller steps, and fewer divergences.</source>
      <translation>Rozgrzewka dobiera długość kroku, by ją osiągnąć. Wyższa daje krótsze kroki i mniej dywergencji.</translation>
    </message>
    <message>
      <source>Warming up</source>
      <translation>Rozgrzewka</translation>
    </message>
    <message>
      <source>Watch this run again, step by step.</source>
      <translation>Obejrzyj ten przebieg ponownie, krok po kroku.</translation>
    </message>
    <message>
      <source>We compared {count} strategies, with “{comparator}” as the comparator.</source>
      <translation>Porównaliśmy strategie ({count}), przyjmując „{comparator}” za komparator.</translation>
    </message>
    <message>
      <source>We compared {names} with the model directly, with no distribution for the error.</source>
      <translation>Porównaliśmy {names} bezpośrednio z modelem, bez rozkładu błędu.</translation>
    </message>
    <message>
      <source>We computed acceptability curves with their frontier (Fenwick et al. 2001), the expected value of perfect information (EVPI), and its partial value for each parameter (EVPPI) by spline regression (Strong et al. 2014).</source>
      <translation>Obliczyliśmy krzywe akceptowalności wraz z granicą (Fenwick et al. 2001), oczekiwaną wartość doskonałej informacji (EVPI) oraz jej wartość cząstkową dla każdego parametru (EVPPI) metodą regresji sklejanej (Strong et al. 2014).</translation>
    </message>
    <message>
      <source>We did not fit to {names}, which served for validation.</source>
      <translation>Nie dopasowywaliśmy modelu do: {names}; te dane posłużyły do walidacji.</translation>
    </message>
    <message>
      <source>We fitted {model} with {parameters} to {rows} in {targets}, using Calibrant {version}.</source>
      <translation>Dopasowaliśmy {model} do danych ({parameters}, {rows}, {targets}) w programie Calibrant {version}.</translation>
    </message>
    <message>
      <source>We forecast future observations from the posterior predictive distribution, with {draws:,} draws, each with its own parameters, its own course of any random walk, and its own observation error.</source>
      <translation>Przyszłe obserwacje prognozowaliśmy z predykcyjnego rozkładu a posteriori (liczba losowań: {draws:,}); każde losowanie miało własne parametry, własny przebieg błądzenia losowego i własny błąd obserwacji.</translation>
    </message>
    <message>
      <source>We kept the best of {runs:,} parameter sets from the parameters’ ranges (random seed {seed}).</source>
      <translation>Zachowaliśmy najlepszy z zestawów parametrów (liczba zestawów: {runs:,}) z zakresów parametrów (ziarno losowe: {seed}).</translation>
    </message>
    <message>
      <source>We kept {draws:,} draws from each of {chains} chains. The largest rank-normalised split R-hat was {rhat:.3f}, and the smallest bulk effective sample size {ess:,.0f} (Vehtari et al. 2021).</source>
      <translation>Zachowaliśmy losowania (po {draws:,}) z każdego z łańcuchów ({chains}). Największy dzielony R-hat z normalizacją rangową wyniósł {rhat:.3f}, a najmniejsza efektywna liczebność próby dla centrum rozkładu {ess:,.0f} (Vehtari et al. 2021).</translation>
    </message>
    <message>
      <source>We kept {draws:,} draws from one chain. The smallest bulk effective sample size was {ess:,.0f} (Vehtari et al. 2021).</source>
      <translation>Zachowaliśmy losowania ({draws:,}) z jednego łańcucha. Najmniejsza efektywna liczebność próby dla centrum rozkładu wyniosła {ess:,.0f} (Vehtari et al. 2021).</translation>
    </message>
    <message>
      <source>We modelled {names} with the {family} distribution.</source>
      <translation>Dla {names} przyjęliśmy rozkład: {family}.</translation>
    </message>
    <message>
      <source>We report posterior means with 95% equal-tailed credible intervals.</source>
      <translation>Podajemy średnie a posteriori z 95% przedziałami wiarygodności o równych ogonach.</translation>
    </message>
    <message>
      <source>We sampled from the same likelihood, with the stated priors and otherwise flat ones, and ran every strategy for the same {draws:,} whole parameter sets (seed {seed}); any parameter that no target informs was drawn from its prior.</source>
      <translation>Losowaliśmy z tej samej wiarygodności, z podanymi rozkładami a priori, a poza tym płaskimi, i policzyliśmy każdą strategię dla tych samych całych zestawów parametrów (zestawów: {draws:,}, ziarno {seed}); parametry, o których żaden cel nie niesie informacji, losowano z rozkładu a priori.</translation>
    </message>
    <message>
      <source>We wrote our own log-likelihood for {names}.</source>
      <translation>Dla {names} zapisaliśmy własną log-wiarygodność.</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Strona WWW</translation>
    </message>
    <message>
      <source>Weekday effects</source>
      <translation>Efekty dni tygodnia</translation>
    </message>
    <message>
      <source>Weekday effects are for daily counts, with a column of dates.</source>
      <translation>Efekty dni tygodnia dotyczą liczb dziennych z kolumną dat.</translation>
    </message>
    <message>
      <source>Weibull</source>
      <translation>Weibulla</translation>
    </message>
    <message>
      <source>Weibull survival with censoring: does the drug 6-MP lengthen remission? Of 42 patients, 12 were still in remission when last seen. Data from Gehan (1965), Biometrika 52: 203, as given in R's MASS package.</source>
      <translation>Przeżycie Weibulla z cenzurowaniem: czy lek 6-MP wydłuża remisję? Z 42 pacjentów 12 było nadal w remisji przy ostatniej obserwacji. Dane: Gehan (1965), Biometrika 52: 203, według pakietu MASS dla R.</translation>
    </message>
    <message>
      <source>Weibull, by its rate</source>
      <translation>Weibulla, przez intensywność</translation>
    </message>
    <message>
      <source>Weibull, by its scale</source>
      <translation>Weibulla, przez skalę</translation>
    </message>
    <message>
      <source>Weibull: hazard ratios</source>
      <translation>Weibulla: ilorazy hazardów</translation>
    </message>
    <message>
      <source>Weibull: time ratios</source>
      <translation>Weibulla: ilorazy czasów</translation>
    </message>
    <message>
      <source>Weighing the approximation’s draws</source>
      <translation>Ważenie losowań z przybliżenia</translation>
    </message>
    <message>
      <source>Weight of {name}</source>
      <translation>Waga {name}</translation>
    </message>
    <message>
      <source>Weights of {count} draws: ESS {value}</source>
      <translation>Wagi losowań ({count}): ESS {value}</translation>
    </message>
    <message>
      <source>Western European</source>
      <translation>zachodnioeuropejski</translation>
    </message>
    <message>
      <source>What a study of a given size would be worth.</source>
      <translation>Ile warte byłoby badanie danej wielkości.</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>Co się zmieniło</translation>
    </message>
    <message>
      <source>What changed since the last run</source>
      <translation>Co się zmieniło od poprzedniego przebiegu</translation>
    </message>
    <message>
      <source>What each analysis changes</source>
      <translation>Co zmienia każda analiza</translation>
    </message>
    <message>
      <source>What if…</source>
      <translation>A gdyby…</translation>
    </message>
    <message>
      <source>What is averted is this amount under the comparator, less the same under the strategy.</source>
      <translation>Uniknięta ilość to wartość dla komparatora minus wartość dla strategii.</translation>
    </message>
    <message>
      <source>What is compared, and how</source>
      <translation>Co i jak się porównuje</translation>
    </message>
    <message>
      <source>What is counted</source>
      <translation>Co jest liczone</translation>
    </message>
    <message>
      <source>What is known of each parameter before the data. Drag a dot to move the model.</source>
      <translation>Co wiadomo o każdym parametrze przed danymi. Przeciągnij kropkę, aby poruszyć model.</translation>
    </message>
    <message>
      <source>What is shared is estimated from all the regions together.</source>
      <translation>To, co wspólne, szacuje się ze wszystkich regionów łącznie.</translation>
    </message>
    <message>
      <source>What is the cost of “{name}”?</source>
      <translation>Jaki jest koszt „{name}”?</translation>
    </message>
    <message>
      <source>What is the prior of “{name}”?</source>
      <translation>Jaki jest rozkład a priori „{name}”?</translation>
    </message>
    <message>
      <source>What is the ratio of the treatment effect?</source>
      <translation>Jaki jest iloraz efektu leczenia?</translation>
    </message>
    <message>
      <source>What is the utility of “{name}”?</source>
      <translation>Jaka jest użyteczność „{name}”?</translation>
    </message>
    <message>
      <source>What is “{name}” under “{strategy}”?</source>
      <translation>Ile wynosi „{name}” w strategii „{strategy}”?</translation>
    </message>
    <message>
      <source>What it is worth to know all of a group exactly.</source>
      <translation>Ile warte jest dokładne poznanie całej grupy.</translation>
    </message>
    <message>
      <source>What kind of data has target {number}?</source>
      <translation>Jaki rodzaj danych ma cel {number}?</translation>
    </message>
    <message>
      <source>What kind of model is it?</source>
      <translation>Jaki to rodzaj modelu?</translation>
    </message>
    <message>
      <source>What marks a missing value, such as -99; NA. Part them with semicolons.</source>
      <translation>Co oznacza brak danych, np. -99; NA. Oddzielaj średnikami.</translation>
    </message>
    <message>
      <source>What may happen at once under each strategy, with its chances, costs and effects. A leaf may go on in a Markov model.</source>
      <translation>Co może się od razu zdarzyć w każdej strategii, z szansami, kosztami i efektami. Liść można kontynuować w modelu Markowa.</translation>
    </message>
    <message>
      <source>What moves</source>
      <translation>Co przesunąć</translation>
    </message>
    <message>
      <source>What research would be worth</source>
      <translation>Ile warte byłyby badania</translation>
    </message>
    <message>
      <source>What stands between the cells of a row.</source>
      <translation>Co oddziela komórki w wierszu.</translation>
    </message>
    <message>
      <source>What the life table’s column of deaths holds.</source>
      <translation>Co zawiera kolumna zgonów w tablicy trwania życia.</translation>
    </message>
    <message>
      <source>What the model calls this table.</source>
      <translation>Nazwa tej tabeli w modelu.</translation>
    </message>
    <message>
      <source>What the model expects the data to be: an equation, a parameter or an expression.</source>
      <translation>Jakich danych oczekuje model: równanie, parametr lub wyrażenie.</translation>
    </message>
    <message>
      <source>What the parameters mean</source>
      <translation>Co oznaczają parametry</translation>
    </message>
    <message>
      <source>What the plot shows.</source>
      <translation>Co pokazuje wykres.</translation>
    </message>
    <message>
      <source>What the regions share</source>
      <translation>Co jest wspólne dla regionów</translation>
    </message>
    <message>
      <source>What the table is multiplied by, where the states are shares.</source>
      <translation>Mnożnik tabeli, gdy stany są udziałami.</translation>
    </message>
    <message>
      <source>What the updates start from: the identity, or the Fisher information.</source>
      <translation>Od czego zaczynają się aktualizacje: od macierzy jednostkowej albo informacji Fishera.</translation>
    </message>
    <message>
      <source>What to look at, and why. Write **this** for bold.</source>
      <translation>Na co patrzeć i dlaczego. Aby pogrubić, napisz **tak**.</translation>
    </message>
    <message>
      <source>What was made of this table</source>
      <translation>Jak zinterpretowano tę tabelę</translation>
    </message>
    <message>
      <source>When</source>
      <translation>Kiedy</translation>
    </message>
    <message>
      <source>When contacts go back to what they were.</source>
      <translation>Kiedy kontakty wracają do dawnego poziomu.</translation>
    </message>
    <message>
      <source>When the change happens.</source>
      <translation>Kiedy następuje zmiana.</translation>
    </message>
    <message>
      <source>Where it starts, from the project’s folder.</source>
      <translation>Gdzie się uruchamia, względem folderu projektu.</translation>
    </message>
    <message>
      <source>Where several tables have that column, the one that describes its levels.</source>
      <translation>Gdy kilka tabel ma tę kolumnę: ta, która opisuje jej poziomy.</translation>
    </message>
    <message>
      <source>Where the model is drawn, and where a fit begins. If empty, the middle of the prior.</source>
      <translation>Tu rysowany jest model i tu zaczyna się dopasowanie. Gdy puste, środek rozkładu a priori.</translation>
    </message>
    <message>
      <source>Where the posterior has separate modes, propose a jump between them after each iteration.</source>
      <translation>Gdy rozkład a posteriori ma oddzielne mody, po każdej iteracji proponuj skok między nimi.</translation>
    </message>
    <message>
      <source>Where the posterior was narrow, a leapfrog step could be halved (Bou-Rabee et al. 2025).</source>
      <translation>Tam, gdzie rozkład a posteriori był wąski, krok metody żabiego skoku mógł być połowiony (Bou-Rabee et al. 2025).</translation>
    </message>
    <message>
      <source>Where these differ from the credible intervals, trust those.</source>
      <translation>Gdy różnią się od przedziałów wiarygodności, ufaj tamtym.</translation>
    </message>
    <message>
      <source>Whether its outputs depend on the seed.</source>
      <translation>Czy jego wyjścia zależą od ziarna.</translation>
    </message>
    <message>
      <source>Whether the model fits cannot be checked: there are no more observations than parameters.</source>
      <translation>Nie można sprawdzić, czy model pasuje: obserwacji nie jest więcej niż parametrów.</translation>
    </message>
    <message>
      <source>Whether the model fits is unchecked: after ABC only a gross miss can be told from the tolerance. Look at the predictive checks.</source>
      <translation>Nie sprawdzono, czy model pasuje: po ABC tylko rażącą rozbieżność da się odróżnić od tolerancji. Obejrzyj kontrole predykcyjne.</translation>
    </message>
    <message>
      <source>Whether the model fits the data was not checked.</source>
      <translation>Nie sprawdzono, czy model pasuje do danych.</translation>
    </message>
    <message>
      <source>Whether the model fits was not checked: a log-likelihood of your own has no residuals.</source>
      <translation>Nie sprawdzono, czy model pasuje: własna log-wiarygodność nie ma reszt.</translation>
    </message>
    <message>
      <source>Which column is the time of “{target}”?</source>
      <translation>Która kolumna jest czasem dla „{target}”?</translation>
    </message>
    <message>
      <source>Which column names the strategies?</source>
      <translation>Która kolumna zawiera nazwy strategii?</translation>
    </message>
    <message>
      <source>Which rows of the table to use.</source>
      <translation>Których wierszy tabeli użyć.</translation>
    </message>
    <message>
      <source>Which target is overall survival?</source>
      <translation>Który cel to przeżycie całkowite?</translation>
    </message>
    <message>
      <source>Which values can “{name}” take?</source>
      <translation>Jakie wartości może przyjmować „{name}”?</translation>
    </message>
    <message>
      <source>Which {name}</source>
      <translation>Wartość {name}</translation>
    </message>
    <message>
      <source>Who faces the decision</source>
      <translation>Kogo dotyczy decyzja</translation>
    </message>
    <message>
      <source>Whose iterations to show</source>
      <translation>Czyje iteracje pokazać</translation>
    </message>
    <message>
      <source>Width, % of prior’s</source>
      <translation>Szerokość, % a priori</translation>
    </message>
    <message>
      <source>With Draws left empty, go on until the ESS of every parameter is at least this.</source>
      <translation>Gdy pole Losowania jest puste, licz, aż ESS każdego parametru osiągnie co najmniej tyle.</translation>
    </message>
    <message>
      <source>With a log link, the log of an exposure such as person-years is added. Otherwise, itself.</source>
      <translation>Przy funkcji wiążącej log dodaje się logarytm ekspozycji, np. osobolat. W innym razie samą wartość.</translation>
    </message>
    <message>
      <source>With a step, many may move at once, which is far quicker in a large population.</source>
      <translation>Przy kroku wiele osób może przejść naraz, co w dużej populacji jest znacznie szybsze.</translation>
    </message>
    <message>
      <source>With more than {most} names, each entry of the covariance must be a plain number.</source>
      <translation>Gdy nazw jest więcej niż {most}, każdy element kowariancji musi być zwykłą liczbą.</translation>
    </message>
    <message>
      <source>With no delay, a change in R(t) is dated by when it shows in the counts.</source>
      <translation>Bez opóźnienia zmiana R(t) jest datowana na chwilę, gdy widać ją w liczbach.</translation>
    </message>
    <message>
      <source>With one stage, its length is exponential. With k, it is Erlang, and its sd is its mean divided by the root of k.</source>
      <translation>Przy jednym etapie jego długość ma rozkład wykładniczy. Przy k ma rozkład Erlanga, a odchylenie standardowe to średnia podzielona przez pierwiastek z k.</translation>
    </message>
    <message>
      <source>With these values the cumulative hazard of “{target}” falls at some time, so its spline is no survival curve. Start with gamma1 at 1, and the later coefficients at 0.</source>
      <translation>Przy tych wartościach hazard skumulowany „{target}” w pewnej chwili maleje, więc splajn nie jest krzywą przeżycia. Zacznij od gamma1 równego 1 i dalszych współczynników równych 0.</translation>
    </message>
    <message>
      <source>With {count} parameters, NUTS was used: it copes best with many.</source>
      <translation>Parametrów jest dużo ({count}), więc użyto NUTS, który radzi sobie z tym najlepiej.</translation>
    </message>
    <message>
      <source>With {draws} draws in each chain, R-hat and the effective sample size are not available.</source>
      <translation>Przy liczbie losowań w łańcuchu równej {draws} nie da się podać R-hat ani efektywnej liczebności próby.</translation>
    </message>
    <message>
      <source>Within six standard errors of a bound, they were formed on the log or logit scale.</source>
      <translation>W odległości do sześciu błędów standardowych od granicy wyznaczono je w skali logarytmicznej lub logitowej.</translation>
    </message>
    <message>
      <source>Without {names}</source>
      <translation>Bez {names}</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>Obliczanie…</translation>
    </message>
    <message>
      <source>Write a number of patients or events in digits alone, and not as “{text}”.</source>
      <translation>Liczbę pacjentów lub zdarzeń zapisz samymi cyframi, a nie jako „{text}”.</translation>
    </message>
    <message>
      <source>Write a path with / in place of \, as in "data/cases.csv".</source>
      <translation>W ścieżce pisz / zamiast \, np. "data/cases.csv".</translation>
    </message>
    <message>
      <source>Write a rate of change directly</source>
      <translation>Wpisz tempo zmian wprost</translation>
    </message>
    <message>
      <source>Write an expression</source>
      <translation>Wpisz wyrażenie</translation>
    </message>
    <message>
      <source>Write an outcome</source>
      <translation>Wpisz wynik</translation>
    </message>
    <message>
      <source>Write equations</source>
      <translation>Napisz równania</translation>
    </message>
    <message>
      <source>Write name = value, with text and expressions in "quotes", and close every bracket.</source>
      <translation>Pisz nazwa = wartość, tekst i wyrażenia ujmuj w "cudzysłów" i zamykaj każdy nawias.</translation>
    </message>
    <message>
      <source>Write numbers with a decimal point, a digit on each side of it, and no separators: 0.5.</source>
      <translation>Liczby zapisuj z kropką dziesiętną, cyfrą po obu jej stronach i bez separatorów: 0.5.</translation>
    </message>
    <message>
      <source>Write the date as year-month-day, such as 2020-03-25.</source>
      <translation>Zapisz datę jako rok-miesiąc-dzień, np. 2020-03-25.</translation>
    </message>
    <message>
      <source>Write the observation, then “~”, then its distribution, as in “cases ~ poisson(mean)”.</source>
      <translation>Napisz obserwację, potem „~”, potem jej rozkład, np. „cases ~ poisson(mean)”.</translation>
    </message>
    <message>
      <source>Writing the report…</source>
      <translation>Tworzenie raportu…</translation>
    </message>
    <message>
      <source>Written to {path}. Put your model into it.</source>
      <translation>Zapisano w {path}. Wpisz tam swój model.</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Rok</translation>
    </message>
    <message>
      <source>Year of the survey</source>
      <translation>Rok badania</translation>
    </message>
    <message>
      <source>Yearly discounting</source>
      <translation>Dyskontowanie roczne</translation>
    </message>
    <message>
      <source>Years</source>
      <translation>Lata</translation>
    </message>
    <message>
      <source>Years of two digits are read as {first} at the earliest, and {last} at the latest.</source>
      <translation>Lata dwucyfrowe są czytane jako najwcześniej {first}, a najpóźniej {last}.</translation>
    </message>
    <message>
      <source>Years until its result</source>
      <translation>Lat do wyniku</translation>
    </message>
    <message>
      <source>Yes or no (Bernoulli)</source>
      <translation>Tak lub nie (Bernoulli)</translation>
    </message>
    <message>
      <source>You can also drop a file on this window.</source>
      <translation>Możesz też upuścić plik na to okno.</translation>
    </message>
    <message>
      <source>You can change its equation afterwards.</source>
      <translation>Równanie można później zmienić.</translation>
    </message>
    <message>
      <source>Your choices are kept with the project.</source>
      <translation>Twoje wybory są zapisywane z projektem.</translation>
    </message>
    <message>
      <source>Your own runs of this project are not saved. Save the project, and them with it?</source>
      <translation>Twoje przebiegi tego projektu nie są zapisane. Zapisać projekt razem z nimi?</translation>
    </message>
    <message>
      <source>Your own simulator</source>
      <translation>Własny symulator</translation>
    </message>
    <message>
      <source>Zeros are written out, so a count of “{cell}” is at least 1.</source>
      <translation>Zera są zapisane wprost, więc liczność „{cell}” wynosi co najmniej 1.</translation>
    </message>
    <message>
      <source>Zoom &amp;in</source>
      <translation>Po&amp;większ</translation>
    </message>
    <message>
      <source>Zoom &amp;out</source>
      <translation>Po&amp;mniejsz</translation>
    </message>
    <message>
      <source>Zoom, use a log axis, copy or save this plot</source>
      <translation>Powiększ, użyj osi logarytmicznej, skopiuj lub zapisz ten wykres</translation>
    </message>
    <message>
      <source>a Markov cohort model in {states} states</source>
      <translation>kohortowy model Markowa o liczbie stanów równej {states}</translation>
    </message>
    <message>
      <source>a category, compared with “{level}”</source>
      <translation>kategoria, względem „{level}”</translation>
    </message>
    <message>
      <source>a constant</source>
      <translation>stała</translation>
    </message>
    <message>
      <source>a date or a time</source>
      <translation>data lub chwila</translation>
    </message>
    <message>
      <source>a date such as 2020-03-25</source>
      <translation>datą, np. 2020-03-25</translation>
    </message>
    <message>
      <source>a difference of means</source>
      <translation>różnicę średnich</translation>
    </message>
    <message>
      <source>a difference-equation model in {states} states</source>
      <translation>model równań różnicowych o liczbie stanów równej {states}</translation>
    </message>
    <message>
      <source>a dynamic model in one state</source>
      <translation>model dynamiczny z jednym stanem</translation>
    </message>
    <message>
      <source>a gradual decline in transmission</source>
      <translation>stopniowy spadek transmisji</translation>
    </message>
    <message>
      <source>a group of settings: {{ name = value, ... }}, or lines under a [heading]</source>
      <translation>grupą ustawień: {{ nazwa = wartość, ... }} lub wierszami pod [nagłówkiem]</translation>
    </message>
    <message>
      <source>a group, with a random intercept for each</source>
      <translation>grupa, z losowym wyrazem wolnym dla każdej</translation>
    </message>
    <message>
      <source>a hazard ratio</source>
      <translation>iloraz hazardów</translation>
    </message>
    <message>
      <source>a jump</source>
      <translation>skok</translation>
    </message>
    <message>
      <source>a label</source>
      <translation>etykietą</translation>
    </message>
    <message>
      <source>a list in [square brackets]</source>
      <translation>listą w [nawiasach kwadratowych]</translation>
    </message>
    <message>
      <source>a mean</source>
      <translation>średnią</translation>
    </message>
    <message>
      <source>a missing value</source>
      <translation>brakiem danych</translation>
    </message>
    <message>
      <source>a moment-matching form of incremental mixture importance sampling (Raftery and Bao 2010)</source>
      <translation>przyrostowe próbkowanie ważone z mieszaniny w wariancie z dopasowaniem momentów (Raftery i Bao 2010)</translation>
    </message>
    <message>
      <source>a month</source>
      <translation>miesiąc</translation>
    </message>
    <message>
      <source>a name, if you like</source>
      <translation>nazwa (opcjonalnie)</translation>
    </message>
    <message>
      <source>a normal variational approximation (Kucukelbir et al. 2017), corrected by importance sampling (Yao et al. 2018)</source>
      <translation>normalne przybliżenie wariacyjne (Kucukelbir et al. 2017), skorygowane próbkowaniem ważonym (Yao et al. 2018)</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>liczba</translation>
    </message>
    <message>
      <source>a number, or an expression in "quotes"</source>
      <translation>liczbą lub wyrażeniem w "cudzysłowie"</translation>
    </message>
    <message>
      <source>a parameter</source>
      <translation>parametr</translation>
    </message>
    <message>
      <source>a plot is saved as {kind}</source>
      <translation>wykres jest zapisany jako {kind}</translation>
    </message>
    <message>
      <source>a prior in "quotes", or settings such as {{ start = 1 }}. A fixed number goes under [constants]</source>
      <translation>rozkładem a priori w "cudzysłowie" lub ustawieniami, np. {{ start = 1 }}. Ustaloną liczbę wpisuje się w [constants]</translation>
    </message>
    <message>
      <source>a proportion</source>
      <translation>odsetek</translation>
    </message>
    <message>
      <source>a random walk</source>
      <translation>błądzenie losowe</translation>
    </message>
    <message>
      <source>a random walk: each knot is normal about the last, with sd {sd}</source>
      <translation>błądzenie losowe: każdy węzeł ma rozkład normalny wokół poprzedniego, z odchyleniem standardowym {sd}</translation>
    </message>
    <message>
      <source>a range</source>
      <translation>zakresem</translation>
    </message>
    <message>
      <source>a rate</source>
      <translation>intensywność</translation>
    </message>
    <message>
      <source>a relative risk</source>
      <translation>ryzyko względne</translation>
    </message>
    <message>
      <source>a report is saved for Word</source>
      <translation>raport jest zapisywany dla Worda</translation>
    </message>
    <message>
      <source>a search over the ranges of the parameters</source>
      <translation>przeszukiwanie zakresów parametrów</translation>
    </message>
    <message>
      <source>a seasonal wave</source>
      <translation>fala sezonowa</translation>
    </message>
    <message>
      <source>a series</source>
      <translation>szereg</translation>
    </message>
    <message>
      <source>a share of the cases, or none</source>
      <translation>część zachorowań albo brak</translation>
    </message>
    <message>
      <source>a spline</source>
      <translation>splajn</translation>
    </message>
    <message>
      <source>a spreadsheet's day numbers</source>
      <translation>numery dni z arkusza</translation>
    </message>
    <message>
      <source>a state</source>
      <translation>stan</translation>
    </message>
    <message>
      <source>a statistical model</source>
      <translation>model statystyczny</translation>
    </message>
    <message>
      <source>a step: transmission changed at once</source>
      <translation>skok: transmisja zmieniła się od razu</translation>
    </message>
    <message>
      <source>a stochastic compartment model in {states} states</source>
      <translation>stochastyczny model kompartmentowy o liczbie stanów równej {states}</translation>
    </message>
    <message>
      <source>a system of ordinary differential equations in {states} states</source>
      <translation>układ równań różniczkowych zwyczajnych o liczbie stanów równej {states}</translation>
    </message>
    <message>
      <source>a value for each</source>
      <translation>wartość dla każdego</translation>
    </message>
    <message>
      <source>a week</source>
      <translation>tydzień</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>liczbą całkowitą</translation>
    </message>
    <message>
      <source>a year</source>
      <translation>rok</translation>
    </message>
    <message>
      <source>about {minutes} min left</source>
      <translation>zostało około {minutes} min</translation>
    </message>
    <message>
      <source>about {seconds} s left</source>
      <translation>zostało około {seconds} s</translation>
    </message>
    <message>
      <source>above</source>
      <translation>powyżej</translation>
    </message>
    <message>
      <source>acceptance</source>
      <translation>akceptacja</translation>
    </message>
    <message>
      <source>add a branch</source>
      <translation>dodanie gałęzi</translation>
    </message>
    <message>
      <source>add a group</source>
      <translation>dodanie grupy</translation>
    </message>
    <message>
      <source>add a probability</source>
      <translation>dodanie prawdopodobieństwa</translation>
    </message>
    <message>
      <source>add a projection</source>
      <translation>dodanie prognozy</translation>
    </message>
    <message>
      <source>add a state</source>
      <translation>dodanie stanu</translation>
    </message>
    <message>
      <source>add a strategy</source>
      <translation>dodanie strategii</translation>
    </message>
    <message>
      <source>add a study</source>
      <translation>dodanie badania</translation>
    </message>
    <message>
      <source>add a table</source>
      <translation>dodanie tabeli</translation>
    </message>
    <message>
      <source>add a treatment effect</source>
      <translation>dodanie efektu leczenia</translation>
    </message>
    <message>
      <source>add an arrow</source>
      <translation>dodanie strzałki</translation>
    </message>
    <message>
      <source>add an entry</source>
      <translation>dodanie wpisu</translation>
    </message>
    <message>
      <source>add an outcome</source>
      <translation>dodanie wyniku</translation>
    </message>
    <message>
      <source>add noise</source>
      <translation>dodanie szumu</translation>
    </message>
    <message>
      <source>add probabilities</source>
      <translation>dodanie prawdopodobieństw</translation>
    </message>
    <message>
      <source>add {name}</source>
      <translation>dodanie {name}</translation>
    </message>
    <message>
      <source>added</source>
      <translation>dodany</translation>
    </message>
    <message>
      <source>against</source>
      <translation>względem</translation>
    </message>
    <message>
      <source>all</source>
      <translation>całość</translation>
    </message>
    <message>
      <source>all at once</source>
      <translation>naraz</translation>
    </message>
    <message>
      <source>all rows are one sample</source>
      <translation>wszystkie wiersze to jedna próba</translation>
    </message>
    <message>
      <source>all since the row before</source>
      <translation>wszystko od poprzedniego wiersza</translation>
    </message>
    <message>
      <source>all, added up</source>
      <translation>wszystkie, zsumowane</translation>
    </message>
    <message>
      <source>all, as separate observations</source>
      <translation>wszystkie, jako osobne obserwacje</translation>
    </message>
    <message>
      <source>all, each with an outbreak of its own</source>
      <translation>wszystkie, każdy z własną epidemią</translation>
    </message>
    <message>
      <source>all; 0.25 is 25%</source>
      <translation>wszyscy; 0.25 to 25%</translation>
    </message>
    <message>
      <source>amount</source>
      <translation>ilość</translation>
    </message>
    <message>
      <source>amount in each state</source>
      <translation>ilość w każdym stanie</translation>
    </message>
    <message>
      <source>an epidemic is fitted, and agrees with SciPy’s solver</source>
      <translation>epidemia jest dopasowana i zgadza się z solwerem SciPy</translation>
    </message>
    <message>
      <source>an equation</source>
      <translation>równanie</translation>
    </message>
    <message>
      <source>an external simulation model</source>
      <translation>zewnętrzny model symulacyjny</translation>
    </message>
    <message>
      <source>an odds ratio</source>
      <translation>iloraz szans</translation>
    </message>
    <message>
      <source>an output of the simulator</source>
      <translation>wyjście symulatora</translation>
    </message>
    <message>
      <source>and beyond the table</source>
      <translation>a poza tabelą</translation>
    </message>
    <message>
      <source>and in a forecast</source>
      <translation>a w prognozie</translation>
    </message>
    <message>
      <source>any row</source>
      <translation>dowolny wiersz</translation>
    </message>
    <message>
      <source>any state</source>
      <translation>dowolny stan</translation>
    </message>
    <message>
      <source>any table</source>
      <translation>dowolna tabela</translation>
    </message>
    <message>
      <source>approximation</source>
      <translation>przybliżenie</translation>
    </message>
    <message>
      <source>as a rate</source>
      <translation>jako intensywność</translation>
    </message>
    <message>
      <source>as fitted</source>
      <translation>po dopasowaniu</translation>
    </message>
    <message>
      <source>as for costs</source>
      <translation>jak dla kosztów</translation>
    </message>
    <message>
      <source>as in the rows</source>
      <translation>jak w wierszach</translation>
    </message>
    <message>
      <source>as rates, from probabilities for whole bands</source>
      <translation>jako intensywności, z prawdopodobieństw dla całych przedziałów</translation>
    </message>
    <message>
      <source>as the table lists them</source>
      <translation>według kolejności w tabeli</translation>
    </message>
    <message>
      <source>as they are</source>
      <translation>bez zmian</translation>
    </message>
    <message>
      <source>at both ends (half-cycle correction)</source>
      <translation>na obu końcach (korekta połowy cyklu)</translation>
    </message>
    <message>
      <source>at each</source>
      <translation>dla</translation>
    </message>
    <message>
      <source>at least</source>
      <translation>co najmniej</translation>
    </message>
    <message>
      <source>at most</source>
      <translation>najwyżej</translation>
    </message>
    <message>
      <source>at risk</source>
      <translation>narażeni</translation>
    </message>
    <message>
      <source>at the end of each cycle</source>
      <translation>na końcu każdego cyklu</translation>
    </message>
    <message>
      <source>at the high value</source>
      <translation>przy górnej wartości</translation>
    </message>
    <message>
      <source>at the low value</source>
      <translation>przy dolnej wartości</translation>
    </message>
    <message>
      <source>at the start of each cycle</source>
      <translation>na początku każdego cyklu</translation>
    </message>
    <message>
      <source>at the starting values</source>
      <translation>przy wartościach startowych</translation>
    </message>
    <message>
      <source>at time</source>
      <translation>w chwili</translation>
    </message>
    <message>
      <source>automatic</source>
      <translation>auto</translation>
    </message>
    <message>
      <source>automatic, or such as 2020-03-01</source>
      <translation>automatycznie lub np. 2020-03-01</translation>
    </message>
    <message>
      <source>averted</source>
      <translation>uniknięte</translation>
    </message>
    <message>
      <source>bar</source>
      <translation>kreska pionowa</translation>
    </message>
    <message>
      <source>bars</source>
      <translation>pionowe kreski</translation>
    </message>
    <message>
      <source>base case</source>
      <translation>analiza podstawowa</translation>
    </message>
    <message>
      <source>below</source>
      <translation>poniżej</translation>
    </message>
    <message>
      <source>best sets</source>
      <translation>najlepsze zestawy</translation>
    </message>
    <message>
      <source>beta (0 to 1)</source>
      <translation>beta (0–1)</translation>
    </message>
    <message>
      <source>beta-binomial</source>
      <translation>beta-dwumianowy</translation>
    </message>
    <message>
      <source>billions</source>
      <translation>mld</translation>
    </message>
    <message>
      <source>binomial</source>
      <translation>dwumianowy</translation>
    </message>
    <message>
      <source>both</source>
      <translation>oba</translation>
    </message>
    <message>
      <source>bracketing the root of the score</source>
      <translation>zawężanie przedziału wokół zera funkcji wynikowej</translation>
    </message>
    <message>
      <source>break-even</source>
      <translation>punkt równowagi</translation>
    </message>
    <message>
      <source>calibrated</source>
      <translation>kalibrowany</translation>
    </message>
    <message>
      <source>calibrated, from {prior}</source>
      <translation>kalibrowany, z {prior}</translation>
    </message>
    <message>
      <source>cases</source>
      <translation>zachorowania</translation>
    </message>
    <message>
      <source>cases averted</source>
      <translation>uniknięte zachorowania</translation>
    </message>
    <message>
      <source>chain {number}</source>
      <translation>łańcuch {number}</translation>
    </message>
    <message>
      <source>choose a column…</source>
      <translation>wybierz kolumnę…</translation>
    </message>
    <message>
      <source>choose a simulator</source>
      <translation>wybór symulatora</translation>
    </message>
    <message>
      <source>choose or type the model's output</source>
      <translation>wybierz lub wpisz wyjście modelu</translation>
    </message>
    <message>
      <source>choose the curves</source>
      <translation>wybór krzywych</translation>
    </message>
    <message>
      <source>choose the infected states</source>
      <translation>wybór stanów zakażenia</translation>
    </message>
    <message>
      <source>choose…</source>
      <translation>wybierz…</translation>
    </message>
    <message>
      <source>combinations of times in state</source>
      <translation>kombinacje czasów w stanie</translation>
    </message>
    <message>
      <source>comma</source>
      <translation>przecinek</translation>
    </message>
    <message>
      <source>comma: 1,5</source>
      <translation>przecinek: 1,5</translation>
    </message>
    <message>
      <source>comparator</source>
      <translation>komparator</translation>
    </message>
    <message>
      <source>complementary log-log</source>
      <translation>komplementarna log-log</translation>
    </message>
    <message>
      <source>component added</source>
      <translation>dodany składnik</translation>
    </message>
    <message>
      <source>constant</source>
      <translation>stała</translation>
    </message>
    <message>
      <source>corrected</source>
      <translation>po korekcie</translation>
    </message>
    <message>
      <source>cost {amount}</source>
      <translation>koszt {amount}</translation>
    </message>
    <message>
      <source>costs {amount} more {interval}</source>
      <translation>kosztuje o {amount} więcej {interval}</translation>
    </message>
    <message>
      <source>costs {costs}, effects {effects}</source>
      <translation>koszty {costs}, efekty {effects}</translation>
    </message>
    <message>
      <source>credible</source>
      <translation>bayesowski</translation>
    </message>
    <message>
      <source>cumulative hazard</source>
      <translation>hazard skumulowany</translation>
    </message>
    <message>
      <source>cumulative: the running total so far</source>
      <translation>skumulowane: suma narastająca</translation>
    </message>
    <message>
      <source>current: how many there are at that time</source>
      <translation>bieżące: ile jest w danej chwili</translation>
    </message>
    <message>
      <source>curvature</source>
      <translation>z krzywizny</translation>
    </message>
    <message>
      <source>cycles</source>
      <translation>cykli</translation>
    </message>
    <message>
      <source>data</source>
      <translation>dane</translation>
    </message>
    <message>
      <source>date</source>
      <translation>data</translation>
    </message>
    <message>
      <source>dates</source>
      <translation>daty</translation>
    </message>
    <message>
      <source>day, month, year</source>
      <translation>dzień, miesiąc, rok</translation>
    </message>
    <message>
      <source>days</source>
      <translation>w dniach</translation>
    </message>
    <message>
      <source>deaths</source>
      <translation>zgony</translation>
    </message>
    <message>
      <source>deaths are not counted</source>
      <translation>zgony nie są liczone</translation>
    </message>
    <message>
      <source>deaths averted</source>
      <translation>uniknięte zgony</translation>
    </message>
    <message>
      <source>delete columns</source>
      <translation>usunięcie kolumn</translation>
    </message>
    <message>
      <source>delete rows</source>
      <translation>usunięcie wierszy</translation>
    </message>
    <message>
      <source>density</source>
      <translation>gęstość</translation>
    </message>
    <message>
      <source>difference</source>
      <translation>różnica</translation>
    </message>
    <message>
      <source>different</source>
      <translation>różne</translation>
    </message>
    <message>
      <source>different at different ages</source>
      <translation>różna w różnym wieku</translation>
    </message>
    <message>
      <source>different in different years</source>
      <translation>różna w różnych latach</translation>
    </message>
    <message>
      <source>digitised</source>
      <translation>odczytana</translation>
    </message>
    <message>
      <source>discounted</source>
      <translation>zdyskontowane</translation>
    </message>
    <message>
      <source>distinct sets</source>
      <translation>różne zestawy</translation>
    </message>
    <message>
      <source>divergences</source>
      <translation>dywergencje</translation>
    </message>
    <message>
      <source>dominant</source>
      <translation>dominująca</translation>
    </message>
    <message>
      <source>dominated</source>
      <translation>zdominowana</translation>
    </message>
    <message>
      <source>doubtful</source>
      <translation>wątpliwy</translation>
    </message>
    <message>
      <source>draws from the curvature</source>
      <translation>losowania z krzywizny</translation>
    </message>
    <message>
      <source>draws, from the heaviest</source>
      <translation>losowania, od najcięższego</translation>
    </message>
    <message>
      <source>drop from the peak</source>
      <translation>spadek od szczytu</translation>
    </message>
    <message>
      <source>dropped here</source>
      <translation>odrzucona tutaj</translation>
    </message>
    <message>
      <source>each person</source>
      <translation>każdej osoby</translation>
    </message>
    <message>
      <source>each, %</source>
      <translation>każde, %</translation>
    </message>
    <message>
      <source>earlier</source>
      <translation>wcześniej</translation>
    </message>
    <message>
      <source>edit cells</source>
      <translation>edycja komórek</translation>
    </message>
    <message>
      <source>effect {amount}</source>
      <translation>efekt {amount}</translation>
    </message>
    <message>
      <source>effective sample size</source>
      <translation>efektywna liczebność próby</translation>
    </message>
    <message>
      <source>end of follow-up</source>
      <translation>koniec obserwacji</translation>
    </message>
    <message>
      <source>end of the data</source>
      <translation>koniec danych</translation>
    </message>
    <message>
      <source>end of warm-up</source>
      <translation>koniec rozgrzewki</translation>
    </message>
    <message>
      <source>equation</source>
      <translation>równanie</translation>
    </message>
    <message>
      <source>ess</source>
      <translation>ESS</translation>
    </message>
    <message>
      <source>estimate</source>
      <translation>oszacowanie</translation>
    </message>
    <message>
      <source>estimate {name}</source>
      <translation>szacowanie {name}</translation>
    </message>
    <message>
      <source>estimated</source>
      <translation>szacowane</translation>
    </message>
    <message>
      <source>estimated, or {time}</source>
      <translation>szacowany albo {time}</translation>
    </message>
    <message>
      <source>estimated, the same at every age</source>
      <translation>szacowane, jednakowe w każdym wieku</translation>
    </message>
    <message>
      <source>estimated; or as 9 or 6-12</source>
      <translation>szacowany; albo np. 9 lub 6-12</translation>
    </message>
    <message>
      <source>estimated; or days, as 9 or 6-12</source>
      <translation>szacowany; albo dni, np. 9 lub 6-12</translation>
    </message>
    <message>
      <source>events so far</source>
      <translation>dotychczasowe zdarzenia</translation>
    </message>
    <message>
      <source>every</source>
      <translation>co</translation>
    </message>
    <message>
      <source>every row</source>
      <translation>każdy wiersz</translation>
    </message>
    <message>
      <source>every row: none is censored</source>
      <translation>każdy wiersz: brak cenzurowania</translation>
    </message>
    <message>
      <source>exact</source>
      <translation>dokładny</translation>
    </message>
    <message>
      <source>expected</source>
      <translation>oczekiwana</translation>
    </message>
    <message>
      <source>expected if the model is right</source>
      <translation>oczekiwane przy poprawnym modelu</translation>
    </message>
    <message>
      <source>exponential</source>
      <translation>wykładniczy</translation>
    </message>
    <message>
      <source>extendedly dominated</source>
      <translation>zdominowana w sposób rozszerzony</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>nieudany</translation>
    </message>
    <message>
      <source>failed model runs</source>
      <translation>nieudane obliczenia modelu</translation>
    </message>
    <message>
      <source>fewer</source>
      <translation>mniej</translation>
    </message>
    <message>
      <source>find out</source>
      <translation>sprawdź</translation>
    </message>
    <message>
      <source>fisher</source>
      <translation>Fishera</translation>
    </message>
    <message>
      <source>fit</source>
      <translation>dopasowanie</translation>
    </message>
    <message>
      <source>fitted hazards</source>
      <translation>dopasowane hazardy</translation>
    </message>
    <message>
      <source>fix {name}</source>
      <translation>ustalenie {name}</translation>
    </message>
    <message>
      <source>fixed</source>
      <translation>stała</translation>
    </message>
    <message>
      <source>flat</source>
      <translation>płaski</translation>
    </message>
    <message>
      <source>for each one</source>
      <translation>na jednostkę</translation>
    </message>
    <message>
      <source>for ever</source>
      <translation>zawsze</translation>
    </message>
    <message>
      <source>free</source>
      <translation>swobodne</translation>
    </message>
    <message>
      <source>from</source>
      <translation>od</translation>
    </message>
    <message>
      <source>from the rows where</source>
      <translation>z wierszy, w których</translation>
    </message>
    <message>
      <source>from the table</source>
      <translation>z tabeli</translation>
    </message>
    <message>
      <source>from the unit of time</source>
      <translation>z jednostki czasu</translation>
    </message>
    <message>
      <source>from_rate and from_probability give a probability for one cycle, with a state’s exits taken as competing risks at constant rates.</source>
      <translation>from_rate i from_probability dają prawdopodobieństwo na jeden cykl, a wyjścia ze stanu są traktowane jako ryzyka konkurujące o stałych intensywnościach.</translation>
    </message>
    <message>
      <source>frontier</source>
      <translation>granica</translation>
    </message>
    <message>
      <source>full-rank</source>
      <translation>pełny rząd</translation>
    </message>
    <message>
      <source>gains {amount} {interval}</source>
      <translation>zyskuje {amount} {interval}</translation>
    </message>
    <message>
      <source>gamma</source>
      <translation>gamma</translation>
    </message>
    <message>
      <source>generalised gamma</source>
      <translation>uogólniony gamma</translation>
    </message>
    <message>
      <source>given all the data</source>
      <translation>na podstawie wszystkich danych</translation>
    </message>
    <message>
      <source>given the data so far</source>
      <translation>na podstawie dotychczasowych danych</translation>
    </message>
    <message>
      <source>gives</source>
      <translation>daje</translation>
    </message>
    <message>
      <source>goes on wandering</source>
      <translation>błądzi dalej</translation>
    </message>
    <message>
      <source>good</source>
      <translation>dobry</translation>
    </message>
    <message>
      <source>gradient</source>
      <translation>gradient</translation>
    </message>
    <message>
      <source>has no descendants</source>
      <translation>nie ma potomków</translation>
    </message>
    <message>
      <source>has no value</source>
      <translation>nie ma wartości</translation>
    </message>
    <message>
      <source>hazard</source>
      <translation>hazard</translation>
    </message>
    <message>
      <source>hazard spline</source>
      <translation>splajn hazardu</translation>
    </message>
    <message>
      <source>high</source>
      <translation>górna</translation>
    </message>
    <message>
      <source>holding each value</source>
      <translation>schodkowo</translation>
    </message>
    <message>
      <source>holds its end values</source>
      <translation>utrzymuje wartości krańcowe</translation>
    </message>
    <message>
      <source>holds its last value</source>
      <translation>utrzymuje ostatnią wartość</translation>
    </message>
    <message>
      <source>hours</source>
      <translation>w godzinach</translation>
    </message>
    <message>
      <source>how a table is read</source>
      <translation>sposób odczytu tabeli</translation>
    </message>
    <message>
      <source>identity</source>
      <translation>jednostkowa</translation>
    </message>
    <message>
      <source>identity: differences</source>
      <translation>tożsamościowa: różnice</translation>
    </message>
    <message>
      <source>if published</source>
      <translation>jeśli opublikowano</translation>
    </message>
    <message>
      <source>in</source>
      <translation>w</translation>
    </message>
    <message>
      <source>in 1 stage</source>
      <translation>etapy: 1</translation>
    </message>
    <message>
      <source>in all, %</source>
      <translation>łącznie, %</translation>
    </message>
    <message>
      <source>in each state</source>
      <translation>w każdym stanie</translation>
    </message>
    <message>
      <source>in each {length}</source>
      <translation>w każdym okresie {length}</translation>
    </message>
    <message>
      <source>in row {row}</source>
      <translation>w wierszu {row}</translation>
    </message>
    <message>
      <source>in steps with sd</source>
      <translation>krokami o odchyleniu</translation>
    </message>
    <message>
      <source>in the year</source>
      <translation>w roku</translation>
    </message>
    <message>
      <source>in {count} stages</source>
      <translation>etapy: {count}</translation>
    </message>
    <message>
      <source>incremental mixture importance sampling (Raftery and Bao 2010)</source>
      <translation>przyrostowe próbkowanie ważone z mieszaniny (Raftery i Bao 2010)</translation>
    </message>
    <message>
      <source>infections</source>
      <translation>zakażenia</translation>
    </message>
    <message>
      <source>infections averted</source>
      <translation>uniknięte zakażenia</translation>
    </message>
    <message>
      <source>is a random walk from</source>
      <translation>błądzi losowo od</translation>
    </message>
    <message>
      <source>iteration</source>
      <translation>iteracja</translation>
    </message>
    <message>
      <source>its Monte Carlo error</source>
      <translation>jej błąd Monte Carlo</translation>
    </message>
    <message>
      <source>its own in each</source>
      <translation>w każdym osobno</translation>
    </message>
    <message>
      <source>its parabola</source>
      <translation>jej parabola</translation>
    </message>
    <message>
      <source>its quadratic</source>
      <translation>przybliżenie kwadratowe</translation>
    </message>
    <message>
      <source>joined by lines</source>
      <translation>liniowo</translation>
    </message>
    <message>
      <source>just after the jump</source>
      <translation>tuż po skoku</translation>
    </message>
    <message>
      <source>just before the jump</source>
      <translation>tuż przed skokiem</translation>
    </message>
    <message>
      <source>keep as columns</source>
      <translation>zostaw jako kolumny</translation>
    </message>
    <message>
      <source>keep it</source>
      <translation>zachowaj</translation>
    </message>
    <message>
      <source>knots in this walk</source>
      <translation>węzłów w tym błądzeniu</translation>
    </message>
    <message>
      <source>labels</source>
      <translation>etykiety</translation>
    </message>
    <message>
      <source>lag</source>
      <translation>opóźnienie</translation>
    </message>
    <message>
      <source>lags in this delay</source>
      <translation>przesunięć w tym opóźnieniu</translation>
    </message>
    <message>
      <source>largest weight</source>
      <translation>największa waga</translation>
    </message>
    <message>
      <source>lasts to the end</source>
      <translation>trwa do końca</translation>
    </message>
    <message>
      <source>later</source>
      <translation>później</translation>
    </message>
    <message>
      <source>latin</source>
      <translation>łaciński</translation>
    </message>
    <message>
      <source>leapfrog step</source>
      <translation>krok leapfrog</translation>
    </message>
    <message>
      <source>leave it out</source>
      <translation>pomiń</translation>
    </message>
    <message>
      <source>left out</source>
      <translation>pominięte</translation>
    </message>
    <message>
      <source>level</source>
      <translation>poziom</translation>
    </message>
    <message>
      <source>level between</source>
      <translation>stała pomiędzy</translation>
    </message>
    <message>
      <source>likelihood</source>
      <translation>wiarygodność</translation>
    </message>
    <message>
      <source>line {line}</source>
      <translation>wiersz {line}</translation>
    </message>
    <message>
      <source>local average</source>
      <translation>średnia lokalna</translation>
    </message>
    <message>
      <source>log cumulative hazard</source>
      <translation>logarytm hazardu skumulowanego</translation>
    </message>
    <message>
      <source>log cumulative odds</source>
      <translation>logarytm skumulowanych szans</translation>
    </message>
    <message>
      <source>log evidence</source>
      <translation>log wiarygodności brzegowej</translation>
    </message>
    <message>
      <source>log posterior</source>
      <translation>log-gęstość a posteriori</translation>
    </message>
    <message>
      <source>log scale</source>
      <translation>skala log</translation>
    </message>
    <message>
      <source>log-likelihood</source>
      <translation>log-wiarygodność</translation>
    </message>
    <message>
      <source>log-logistic</source>
      <translation>log-logistyczny</translation>
    </message>
    <message>
      <source>log-normal</source>
      <translation>log-normalny</translation>
    </message>
    <message>
      <source>log: ratios</source>
      <translation>log: ilorazy</translation>
    </message>
    <message>
      <source>logit: odds ratios</source>
      <translation>logit: ilorazy szans</translation>
    </message>
    <message>
      <source>lognormal</source>
      <translation>log-normalny</translation>
    </message>
    <message>
      <source>loses {amount} {interval}</source>
      <translation>traci {amount} {interval}</translation>
    </message>
    <message>
      <source>low</source>
      <translation>dolna</translation>
    </message>
    <message>
      <source>lower</source>
      <translation>dolna</translation>
    </message>
    <message>
      <source>lower bound on the log evidence</source>
      <translation>dolne ograniczenie log ewidencji</translation>
    </message>
    <message>
      <source>make {name} uncertain</source>
      <translation>nadanie niepewności {name}</translation>
    </message>
    <message>
      <source>mean</source>
      <translation>średnia</translation>
    </message>
    <message>
      <source>mean-field</source>
      <translation>pole średnie</translation>
    </message>
    <message>
      <source>median</source>
      <translation>mediana</translation>
    </message>
    <message>
      <source>millions</source>
      <translation>mln</translation>
    </message>
    <message>
      <source>minutes</source>
      <translation>w minutach</translation>
    </message>
    <message>
      <source>model</source>
      <translation>model</translation>
    </message>
    <message>
      <source>month, day, year</source>
      <translation>miesiąc, dzień, rok</translation>
    </message>
    <message>
      <source>months</source>
      <translation>w miesiącach</translation>
    </message>
    <message>
      <source>more</source>
      <translation>więcej</translation>
    </message>
    <message>
      <source>move {name}</source>
      <translation>przesunięcie {name}</translation>
    </message>
    <message>
      <source>multinomial</source>
      <translation>wielomianowy</translation>
    </message>
    <message>
      <source>negative binomial</source>
      <translation>ujemny dwumianowy</translation>
    </message>
    <message>
      <source>never</source>
      <translation>nigdy</translation>
    </message>
    <message>
      <source>new column</source>
      <translation>nowa kolumna</translation>
    </message>
    <message>
      <source>new prior</source>
      <translation>nowe a priori</translation>
    </message>
    <message>
      <source>new: how many arose in each period</source>
      <translation>nowe: ile przybyło w każdym okresie</translation>
    </message>
    <message>
      <source>newton: theta is {value:.10f}</source>
      <translation>newton: theta wynosi {value:.10f}</translation>
    </message>
    <message>
      <source>no</source>
      <translation>nie</translation>
    </message>
    <message>
      <source>no change</source>
      <translation>bez zmian</translation>
    </message>
    <message>
      <source>no column</source>
      <translation>bez kolumny</translation>
    </message>
    <message>
      <source>no difference</source>
      <translation>brak różnicy</translation>
    </message>
    <message>
      <source>no repeat</source>
      <translation>bez powtórzeń</translation>
    </message>
    <message>
      <source>no result</source>
      <translation>brak wyniku</translation>
    </message>
    <message>
      <source>no state: it ends here</source>
      <translation>bez stanu: tu się kończy</translation>
    </message>
    <message>
      <source>no table</source>
      <translation>bez tabeli</translation>
    </message>
    <message>
      <source>none</source>
      <translation>brak</translation>
    </message>
    <message>
      <source>none from {low} to {high}</source>
      <translation>brak od {low} do {high}</translation>
    </message>
    <message>
      <source>none: only alive and dead</source>
      <translation>brak: tylko życie i zgon</translation>
    </message>
    <message>
      <source>none: transmission never changed</source>
      <translation>brak: transmisja się nie zmieniła</translation>
    </message>
    <message>
      <source>none; 0.03 is 3%</source>
      <translation>brak; 0.03 to 3%</translation>
    </message>
    <message>
      <source>normal</source>
      <translation>normalny</translation>
    </message>
    <message>
      <source>not discounted</source>
      <translation>bez dyskontowania</translation>
    </message>
    <message>
      <source>not fitted</source>
      <translation>niedopasowywane</translation>
    </message>
    <message>
      <source>not given</source>
      <translation>nie podano</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>nic</translation>
    </message>
    <message>
      <source>nothing but the models had to be compiled</source>
      <translation>nie trzeba było kompilować niczego poza modelami</translation>
    </message>
    <message>
      <source>nothing: each row is fitted by itself</source>
      <translation>brak: każdy wiersz dopasowuje się osobno</translation>
    </message>
    <message>
      <source>numbers</source>
      <translation>liczby</translation>
    </message>
    <message>
      <source>numbers to hold at once, counting each row and each draw</source>
      <translation>wartości trzymanych naraz (licząc każdy wiersz i każde losowanie)</translation>
    </message>
    <message>
      <source>observed</source>
      <translation>obserwowana</translation>
    </message>
    <message>
      <source>odds spline</source>
      <translation>splajn szans</translation>
    </message>
    <message>
      <source>off</source>
      <translation>wyłączone</translation>
    </message>
    <message>
      <source>ok</source>
      <translation>ok</translation>
    </message>
    <message>
      <source>old prior</source>
      <translation>stare a priori</translation>
    </message>
    <message>
      <source>on</source>
      <translation>włączone</translation>
    </message>
    <message>
      <source>on a log scale</source>
      <translation>w skali log</translation>
    </message>
    <message>
      <source>on a logit scale</source>
      <translation>w skali logit</translation>
    </message>
    <message>
      <source>one column</source>
      <translation>jedna kolumna</translation>
    </message>
    <message>
      <source>one observation</source>
      <translation>jedna obserwacja</translation>
    </message>
    <message>
      <source>one ordinary differential equation</source>
      <translation>jedno równanie różniczkowe zwyczajne</translation>
    </message>
    <message>
      <source>one parameter</source>
      <translation>jeden parametr</translation>
    </message>
    <message>
      <source>one target</source>
      <translation>jeden cel</translation>
    </message>
    <message>
      <source>one: each row is a person</source>
      <translation>jeden: każdy wiersz to osoba</translation>
    </message>
    <message>
      <source>only a range is known</source>
      <translation>znany jest tylko zakres</translation>
    </message>
    <message>
      <source>only its own day</source>
      <translation>tylko własny dzień</translation>
    </message>
    <message>
      <source>only its own month, quarter or year</source>
      <translation>tylko własny miesiąc, kwartał lub rok</translation>
    </message>
    <message>
      <source>only its own period, which lasts {length}</source>
      <translation>tylko własny okres o długości {length}</translation>
    </message>
    <message>
      <source>only its own {count} days</source>
      <translation>tylko własny okres (liczba dni: {count})</translation>
    </message>
    <message>
      <source>or fix it at</source>
      <translation>lub ustal na</translation>
    </message>
    <message>
      <source>or type a condition</source>
      <translation>lub wpisz warunek</translation>
    </message>
    <message>
      <source>other</source>
      <translation>inne</translation>
    </message>
    <message>
      <source>outcome {number}</source>
      <translation>wynik {number}</translation>
    </message>
    <message>
      <source>outside</source>
      <translation>poza</translation>
    </message>
    <message>
      <source>over</source>
      <translation>w okresie</translation>
    </message>
    <message>
      <source>panel</source>
      <translation>panel</translation>
    </message>
    <message>
      <source>paper</source>
      <translation>z artykułu</translation>
    </message>
    <message>
      <source>parameter</source>
      <translation>parametr</translation>
    </message>
    <message>
      <source>parameters</source>
      <translation>parametrów</translation>
    </message>
    <message>
      <source>particle marginal Metropolis-Hastings (Andrieu et al. 2010)</source>
      <translation>cząsteczkowy brzegowy algorytm Metropolisa-Hastingsa (Andrieu et al. 2010)</translation>
    </message>
    <message>
      <source>particles</source>
      <translation>cząstki</translation>
    </message>
    <message>
      <source>parts in these expressions, once the equations that they name are written out</source>
      <translation>składników tych wyrażeń (po rozpisaniu użytych równań)</translation>
    </message>
    <message>
      <source>pasted</source>
      <translation>wklejona</translation>
    </message>
    <message>
      <source>patients</source>
      <translation>pacjenci</translation>
    </message>
    <message>
      <source>people</source>
      <translation>osoby</translation>
    </message>
    <message>
      <source>per cycle</source>
      <translation>na cykl</translation>
    </message>
    <message>
      <source>per day</source>
      <translation>na dzień</translation>
    </message>
    <message>
      <source>per hour</source>
      <translation>na godzinę</translation>
    </message>
    <message>
      <source>per minute</source>
      <translation>na minutę</translation>
    </message>
    <message>
      <source>per month</source>
      <translation>na miesiąc</translation>
    </message>
    <message>
      <source>per quarter</source>
      <translation>na kwartał</translation>
    </message>
    <message>
      <source>per second</source>
      <translation>na sekundę</translation>
    </message>
    <message>
      <source>per week</source>
      <translation>na tydzień</translation>
    </message>
    <message>
      <source>per year</source>
      <translation>na rok</translation>
    </message>
    <message>
      <source>per {count}</source>
      <translation>na {count}</translation>
    </message>
    <message>
      <source>perfect mixing</source>
      <translation>idealne mieszanie</translation>
    </message>
    <message>
      <source>plot</source>
      <translation>wykres</translation>
    </message>
    <message>
      <source>point: 1.5</source>
      <translation>kropka: 1.5</translation>
    </message>
    <message>
      <source>posterior</source>
      <translation>a posteriori</translation>
    </message>
    <message>
      <source>posterior density</source>
      <translation>gęstość a posteriori</translation>
    </message>
    <message>
      <source>predicted by the model</source>
      <translation>przewidywane przez model</translation>
    </message>
    <message>
      <source>prior</source>
      <translation>a priori</translation>
    </message>
    <message>
      <source>probit</source>
      <translation>probit</translation>
    </message>
    <message>
      <source>probit of the cumulative risk</source>
      <translation>probit ryzyka skumulowanego</translation>
    </message>
    <message>
      <source>probit spline</source>
      <translation>splajn probitowy</translation>
    </message>
    <message>
      <source>profile</source>
      <translation>profil</translation>
    </message>
    <message>
      <source>proportional-hazards Weibull</source>
      <translation>Weibulla z proporcjonalnym hazardem</translation>
    </message>
    <message>
      <source>q025 ({low:g}) must be less than q975 ({high:g}).</source>
      <translation>q025 ({low:g}) musi być mniejsze od q975 ({high:g}).</translation>
    </message>
    <message>
      <source>q025 and q975 of a {name} distribution must be numbers or constants.</source>
      <translation>q025 i q975 rozkładu {name} muszą być liczbami lub stałymi.</translation>
    </message>
    <message>
      <source>quantile residual</source>
      <translation>reszta kwantylowa</translation>
    </message>
    <message>
      <source>quarters</source>
      <translation>w kwartałach</translation>
    </message>
    <message>
      <source>random</source>
      <translation>losowy</translation>
    </message>
    <message>
      <source>random-walk Metropolis-Hastings (Hastings 1970)</source>
      <translation>algorytm Metropolisa-Hastingsa z błądzeniem losowym (Hastings 1970)</translation>
    </message>
    <message>
      <source>rank, %</source>
      <translation>ranga, %</translation>
    </message>
    <message>
      <source>ratio {ratio}: accepted</source>
      <translation>iloraz {ratio}: przyjęta</translation>
    </message>
    <message>
      <source>ratio {ratio}: refused</source>
      <translation>iloraz {ratio}: odrzucona</translation>
    </message>
    <message>
      <source>read a changed file</source>
      <translation>wczytanie zmienionego pliku</translation>
    </message>
    <message>
      <source>read as rows</source>
      <translation>czytaj jako wiersze</translation>
    </message>
    <message>
      <source>readings at a time in these expressions, once the equations that they name are written out</source>
      <translation>odczytów w czasie w tych wyrażeniach (po rozpisaniu użytych równań)</translation>
    </message>
    <message>
      <source>rebuilt</source>
      <translation>odtworzona</translation>
    </message>
    <message>
      <source>rejection approximate Bayesian computation (Pritchard et al. 1999) with, for many rows, summaries learnt by regression (Fearnhead and Prangle 2012)</source>
      <translation>przybliżone obliczenia bayesowskie z odrzucaniem (Pritchard et al. 1999), przy wielu wierszach z podsumowaniami wyuczonymi regresją (Fearnhead and Prangle 2012)</translation>
    </message>
    <message>
      <source>remove a table</source>
      <translation>usunięcie tabeli</translation>
    </message>
    <message>
      <source>remove {name}</source>
      <translation>usunięcie {name}</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>usunięty</translation>
    </message>
    <message>
      <source>rename a column</source>
      <translation>zmiana nazwy kolumny</translation>
    </message>
    <message>
      <source>rename a table</source>
      <translation>zmiana nazwy tabeli</translation>
    </message>
    <message>
      <source>report</source>
      <translation>raport</translation>
    </message>
    <message>
      <source>reported cases</source>
      <translation>zgłoszone zachorowania</translation>
    </message>
    <message>
      <source>reported cases averted</source>
      <translation>uniknięte zgłoszone zachorowania</translation>
    </message>
    <message>
      <source>residual</source>
      <translation>reszta</translation>
    </message>
    <message>
      <source>response surfaces (Box and Wilson 1951)</source>
      <translation>powierzchnie odpowiedzi (Box i Wilson 1951)</translation>
    </message>
    <message>
      <source>results</source>
      <translation>wyniki</translation>
    </message>
    <message>
      <source>revised</source>
      <translation>poprawiony</translation>
    </message>
    <message>
      <source>rising</source>
      <translation>rosnąca</translation>
    </message>
    <message>
      <source>round</source>
      <translation>runda</translation>
    </message>
    <message>
      <source>rounded down: 5 means from 5 to 6</source>
      <translation>zaokrąglony w dół: 5 oznacza od 5 do 6</translation>
    </message>
    <message>
      <source>row</source>
      <translation>wiersz</translation>
    </message>
    <message>
      <source>rows in a forecast</source>
      <translation>wiersze prognozy</translation>
    </message>
    <message>
      <source>rows, counting each as often as its weight says</source>
      <translation>wierszy, licząc każdy tyle razy, ile wynosi jego waga</translation>
    </message>
    <message>
      <source>run</source>
      <translation>przebieg</translation>
    </message>
    <message>
      <source>sampling importance resampling (Smith and Gelfand 1992)</source>
      <translation>próbkowanie ważone z repróbkowaniem (Smith i Gelfand 1992)</translation>
    </message>
    <message>
      <source>saves {amount} {interval}</source>
      <translation>oszczędza {amount} {interval}</translation>
    </message>
    <message>
      <source>sd</source>
      <translation>SD</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>w sekundach</translation>
    </message>
    <message>
      <source>semicolon</source>
      <translation>średnik</translation>
    </message>
    <message>
      <source>semicolons</source>
      <translation>średniki</translation>
    </message>
    <message>
      <source>sequential Monte Carlo approximate Bayesian computation (Beaumont et al. 2009), with distances rescaled in each generation (Prangle 2017) and, for many rows, summaries learnt by regression (Fearnhead and Prangle 2012)</source>
      <translation>przybliżone obliczenia bayesowskie metodą sekwencyjnego Monte Carlo (Beaumont et al. 2009), z odległościami skalowanymi w każdym pokoleniu (Prangle 2017), a przy wielu wierszach z podsumowaniami wyuczonymi regresją (Fearnhead and Prangle 2012)</translation>
    </message>
    <message>
      <source>series</source>
      <translation>szereg</translation>
    </message>
    <message>
      <source>set up a decision</source>
      <translation>przygotowanie decyzji</translation>
    </message>
    <message>
      <source>share, by eighths</source>
      <translation>odsetek, w oktylach</translation>
    </message>
    <message>
      <source>short</source>
      <translation>skrócony</translation>
    </message>
    <message>
      <source>simulations</source>
      <translation>symulacje</translation>
    </message>
    <message>
      <source>six months</source>
      <translation>pół roku</translation>
    </message>
    <message>
      <source>size of the gradient</source>
      <translation>norma gradientu</translation>
    </message>
    <message>
      <source>smoothed</source>
      <translation>wygładzony</translation>
    </message>
    <message>
      <source>smoothed hazard</source>
      <translation>wygładzony hazard</translation>
    </message>
    <message>
      <source>smoothed hazards</source>
      <translation>wygładzone hazardy</translation>
    </message>
    <message>
      <source>so far</source>
      <translation>narastająco</translation>
    </message>
    <message>
      <source>so there is no ICER to vary</source>
      <translation>więc nie ma ICER do zmieniania</translation>
    </message>
    <message>
      <source>spaces</source>
      <translation>spacje</translation>
    </message>
    <message>
      <source>splines</source>
      <translation>splajny</translation>
    </message>
    <message>
      <source>standard</source>
      <translation>standardowe</translation>
    </message>
    <message>
      <source>start</source>
      <translation>start</translation>
    </message>
    <message>
      <source>start a model</source>
      <translation>utworzenie modelu</translation>
    </message>
    <message>
      <source>start a simulator</source>
      <translation>utworzenie symulatora</translation>
    </message>
    <message>
      <source>states</source>
      <translation>stanów</translation>
    </message>
    <message>
      <source>step</source>
      <translation>krok</translation>
    </message>
    <message>
      <source>step shortened</source>
      <translation>krok skrócony</translation>
    </message>
    <message>
      <source>stops at once</source>
      <translation>ustaje od razu</translation>
    </message>
    <message>
      <source>such as 52</source>
      <translation>na przykład 52</translation>
    </message>
    <message>
      <source>such as 7</source>
      <translation>na przykład 7</translation>
    </message>
    <message>
      <source>such as early &lt; late</source>
      <translation>np. early &lt; late</translation>
    </message>
    <message>
      <source>survival</source>
      <translation>przeżycie</translation>
    </message>
    <message>
      <source>symmetric</source>
      <translation>symetryczny</translation>
    </message>
    <message>
      <source>tab</source>
      <translation>tabulator</translation>
    </message>
    <message>
      <source>tables</source>
      <translation>tabele</translation>
    </message>
    <message>
      <source>tabs</source>
      <translation>tabulatory</translation>
    </message>
    <message>
      <source>text</source>
      <translation>tekst</translation>
    </message>
    <message>
      <source>text in "quotes"</source>
      <translation>tekstem w "cudzysłowie"</translation>
    </message>
    <message>
      <source>that number</source>
      <translation>tę liczbę</translation>
    </message>
    <message>
      <source>the BFGS quasi-Newton method (Nocedal and Wright 2006)</source>
      <translation>quasi-newtonowską metodę BFGS (Nocedal i Wright 2006)</translation>
    </message>
    <message>
      <source>the ICER</source>
      <translation>ICER</translation>
    </message>
    <message>
      <source>the No-U-Turn sampler (Hoffman and Gelman 2014) in its multinomial form (Betancourt 2017)</source>
      <translation>próbnik No-U-Turn (Hoffman i Gelman 2014) w wersji wielomianowej (Betancourt 2017)</translation>
    </message>
    <message>
      <source>the added net benefit</source>
      <translation>dodatkowa korzyść netto</translation>
    </message>
    <message>
      <source>the best of the others</source>
      <translation>najlepsza z pozostałych</translation>
    </message>
    <message>
      <source>the comparator</source>
      <translation>komparator</translation>
    </message>
    <message>
      <source>the day of its last count</source>
      <translation>dzień jej ostatniej liczby</translation>
    </message>
    <message>
      <source>the decision</source>
      <translation>decyzja</translation>
    </message>
    <message>
      <source>the end</source>
      <translation>końca</translation>
    </message>
    <message>
      <source>the end of all the time since the row before</source>
      <translation>koniec całego czasu od poprzedniego wiersza</translation>
    </message>
    <message>
      <source>the end of its period</source>
      <translation>koniec swojego okresu</translation>
    </message>
    <message>
      <source>the end of the data</source>
      <translation>koniec danych</translation>
    </message>
    <message>
      <source>the end of the horizon</source>
      <translation>koniec horyzontu</translation>
    </message>
    <message>
      <source>the exported posterior has the same mean</source>
      <translation>wyeksportowany rozkład a posteriori ma tę samą średnią</translation>
    </message>
    <message>
      <source>the fitted value</source>
      <translation>wartość dopasowana</translation>
    </message>
    <message>
      <source>the last row</source>
      <translation>ostatni wiersz</translation>
    </message>
    <message>
      <source>the model is drawn over the data</source>
      <translation>model jest narysowany na tle danych</translation>
    </message>
    <message>
      <source>the model over the data</source>
      <translation>model na tle danych</translation>
    </message>
    <message>
      <source>the model’s cohort</source>
      <translation>kohorta modelu</translation>
    </message>
    <message>
      <source>the model’s own, once</source>
      <translation>własne modelu, jednorazowo</translation>
    </message>
    <message>
      <source>the model’s start</source>
      <translation>początku modelu</translation>
    </message>
    <message>
      <source>the month that begins on {day}</source>
      <translation>miesiąc od {day}</translation>
    </message>
    <message>
      <source>the normal</source>
      <translation>rozkład normalny</translation>
    </message>
    <message>
      <source>the number in it</source>
      <translation>zawartą w nim liczbą</translation>
    </message>
    <message>
      <source>the prior</source>
      <translation>rozkład</translation>
    </message>
    <message>
      <source>the prior predictive band</source>
      <translation>pasmo predykcyjne a priori</translation>
    </message>
    <message>
      <source>the rest</source>
      <translation>reszta</translation>
    </message>
    <message>
      <source>the rows are times 1, 2, 3…</source>
      <translation>wiersze to chwile 1, 2, 3…</translation>
    </message>
    <message>
      <source>the same</source>
      <translation>taka sama</translation>
    </message>
    <message>
      <source>the same cell</source>
      <translation>ta sama komórka</translation>
    </message>
    <message>
      <source>the same in all</source>
      <translation>wspólnie dla wszystkich</translation>
    </message>
    <message>
      <source>the simplex method (Nelder and Mead 1965)</source>
      <translation>metodę sympleksu (Nelder i Mead 1965)</translation>
    </message>
    <message>
      <source>the simulator</source>
      <translation>symulator</translation>
    </message>
    <message>
      <source>the start</source>
      <translation>początek</translation>
    </message>
    <message>
      <source>the start of a band</source>
      <translation>początkiem przedziału</translation>
    </message>
    <message>
      <source>the start of its period</source>
      <translation>początek swojego okresu</translation>
    </message>
    <message>
      <source>the start of the next</source>
      <translation>początek następnego</translation>
    </message>
    <message>
      <source>the states in time</source>
      <translation>stany w czasie</translation>
    </message>
    <message>
      <source>the three optimisers are drawn</source>
      <translation>trzy optymalizatory są narysowane</translation>
    </message>
    <message>
      <source>the time</source>
      <translation>czas</translation>
    </message>
    <message>
      <source>the tree</source>
      <translation>drzewo</translation>
    </message>
    <message>
      <source>the week that begins on {day}</source>
      <translation>tydzień od {day}</translation>
    </message>
    <message>
      <source>the whole population</source>
      <translation>całej populacji</translation>
    </message>
    <message>
      <source>the widest {count} of {total}</source>
      <translation>najszersze: {count} z {total}</translation>
    </message>
    <message>
      <source>the worth of one unit of effect</source>
      <translation>wartość jednostki efektu</translation>
    </message>
    <message>
      <source>there</source>
      <translation>w tym miejscu</translation>
    </message>
    <message>
      <source>there is one curve</source>
      <translation>jest jedna krzywa</translation>
    </message>
    <message>
      <source>this holds:</source>
      <translation>zachodzi:</translation>
    </message>
    <message>
      <source>this jump</source>
      <translation>ten skok</translation>
    </message>
    <message>
      <source>this life table, of probabilities for whole age bands</source>
      <translation>ta tablica trwania życia, z prawdopodobieństwami dla całych grup wieku</translation>
    </message>
    <message>
      <source>this life table, of yearly probabilities</source>
      <translation>ta tablica, z rocznymi prawdopodobieństwami</translation>
    </message>
    <message>
      <source>this life table, of yearly rates</source>
      <translation>ta tablica, z rocznymi współczynnikami</translation>
    </message>
    <message>
      <source>this treatment effect</source>
      <translation>ten efekt leczenia</translation>
    </message>
    <message>
      <source>those before or after some time</source>
      <translation>te przed pewnym czasem lub po nim</translation>
    </message>
    <message>
      <source>those where {condition}</source>
      <translation>te, w których {condition}</translation>
    </message>
    <message>
      <source>three months</source>
      <translation>trzy miesiące</translation>
    </message>
    <message>
      <source>threshold</source>
      <translation>próg</translation>
    </message>
    <message>
      <source>time</source>
      <translation>czas</translation>
    </message>
    <message>
      <source>times in a curve</source>
      <translation>chwile krzywej</translation>
    </message>
    <message>
      <source>times to stop at</source>
      <translation>chwil zatrzymania</translation>
    </message>
    <message>
      <source>to</source>
      <translation>do</translation>
    </message>
    <message>
      <source>to each group alone</source>
      <translation>do każdej grupy osobno</translation>
    </message>
    <message>
      <source>to {state}</source>
      <translation>do: {state}</translation>
    </message>
    <message>
      <source>together, with covariates</source>
      <translation>razem, ze zmiennymi objaśniającymi</translation>
    </message>
    <message>
      <source>tolerance</source>
      <translation>tolerancja</translation>
    </message>
    <message>
      <source>too high {place}</source>
      <translation>za dużo {place}</translation>
    </message>
    <message>
      <source>too high {place} (the data average {observed}, the model {fitted})</source>
      <translation>za dużo {place} (średnia danych to {observed}, modelu {fitted})</translation>
    </message>
    <message>
      <source>too high {place} (the data have {observed}, its simulations {lower} to {upper})</source>
      <translation>za dużo {place} (w danych {observed}, w symulacjach od {lower} do {upper})</translation>
    </message>
    <message>
      <source>too high {place} (the data have {observed}, the model {fitted})</source>
      <translation>za dużo {place} (w danych {observed}, w modelu {fitted})</translation>
    </message>
    <message>
      <source>too high {place} (the data’s own curve gives {observed:.0%}, the model {fitted:.0%})</source>
      <translation>za dużo {place} (krzywa z samych danych daje {observed:.0%}, model {fitted:.0%})</translation>
    </message>
    <message>
      <source>too low {place}</source>
      <translation>za mało {place}</translation>
    </message>
    <message>
      <source>too low {place} (the data average {observed}, the model {fitted})</source>
      <translation>za mało {place} (średnia danych to {observed}, modelu {fitted})</translation>
    </message>
    <message>
      <source>too low {place} (the data have {observed}, its simulations {lower} to {upper})</source>
      <translation>za mało {place} (w danych {observed}, w symulacjach od {lower} do {upper})</translation>
    </message>
    <message>
      <source>too low {place} (the data have {observed}, the model {fitted})</source>
      <translation>za mało {place} (w danych {observed}, w modelu {fitted})</translation>
    </message>
    <message>
      <source>too low {place} (the data’s own curve gives {observed:.0%}, the model {fitted:.0%})</source>
      <translation>za mało {place} (krzywa z samych danych daje {observed:.0%}, model {fitted:.0%})</translation>
    </message>
    <message>
      <source>total</source>
      <translation>razem</translation>
    </message>
    <message>
      <source>tried this round</source>
      <translation>próbowane w tej rundzie</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>równe true lub false</translation>
    </message>
    <message>
      <source>true value</source>
      <translation>prawdziwa wartość</translation>
    </message>
    <message>
      <source>truth</source>
      <translation>prawda</translation>
    </message>
    <message>
      <source>typed</source>
      <translation>wpisana</translation>
    </message>
    <message>
      <source>typed here</source>
      <translation>wpisane tutaj</translation>
    </message>
    <message>
      <source>uniform</source>
      <translation>jednostajny</translation>
    </message>
    <message>
      <source>unit of effect</source>
      <translation>jednostkę efektu</translation>
    </message>
    <message>
      <source>unknown</source>
      <translation>nieznana</translation>
    </message>
    <message>
      <source>until</source>
      <translation>do</translation>
    </message>
    <message>
      <source>upper</source>
      <translation>górna</translation>
    </message>
    <message>
      <source>use a survival curve</source>
      <translation>użycie krzywej przeżycia</translation>
    </message>
    <message>
      <source>validation</source>
      <translation>walidacja</translation>
    </message>
    <message>
      <source>value</source>
      <translation>wartość</translation>
    </message>
    <message>
      <source>weeks</source>
      <translation>w tygodniach</translation>
    </message>
    <message>
      <source>weeks from Monday (ISO)</source>
      <translation>tygodnie od poniedziałku (ISO)</translation>
    </message>
    <message>
      <source>weeks from Sunday (MMWR)</source>
      <translation>tygodnie od niedzieli (MMWR)</translation>
    </message>
    <message>
      <source>weight</source>
      <translation>waga</translation>
    </message>
    <message>
      <source>weight, by area</source>
      <translation>waga jako pole</translation>
    </message>
    <message>
      <source>where {name} is {low} to {high}</source>
      <translation>tam, gdzie {name} wynosi od {low} do {high}</translation>
    </message>
    <message>
      <source>where {name} is {value}</source>
      <translation>tam, gdzie {name} to {value}</translation>
    </message>
    <message>
      <source>which lasts</source>
      <translation>który trwa</translation>
    </message>
    <message>
      <source>with</source>
      <translation>z</translation>
    </message>
    <message>
      <source>with a knot every</source>
      <translation>z węzłem co</translation>
    </message>
    <message>
      <source>with its group</source>
      <translation>ze swoją grupą</translation>
    </message>
    <message>
      <source>with its values</source>
      <translation>z wartościami</translation>
    </message>
    <message>
      <source>with the strategies</source>
      <translation>ze strategiami</translation>
    </message>
    <message>
      <source>within</source>
      <translation>w paśmie</translation>
    </message>
    <message>
      <source>written with double brackets above each one: [[{name}]]</source>
      <translation>zapisane z podwójnymi nawiasami nad każdym wpisem: [[{name}]]</translation>
    </message>
    <message>
      <source>x axis</source>
      <translation>oś x</translation>
    </message>
    <message>
      <source>x out of n (binomial)</source>
      <translation>x z n (dwumianowy)</translation>
    </message>
    <message>
      <source>y axis</source>
      <translation>oś y</translation>
    </message>
    <message>
      <source>year, month, day</source>
      <translation>rok, miesiąc, dzień</translation>
    </message>
    <message>
      <source>year-month-day</source>
      <translation>rok-miesiąc-dzień</translation>
    </message>
    <message>
      <source>years</source>
      <translation>w latach</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>tak</translation>
    </message>
    <message>
      <source>yes and no</source>
      <translation>tak i nie</translation>
    </message>
    <message>
      <source>{amount:.2g} units of time for each person</source>
      <translation>{amount:.2g} jednostki czasu na osobę</translation>
    </message>
    <message>
      <source>{amount:.2g} years for each person</source>
      <translation>{amount:.2g} roku na osobę</translation>
    </message>
    <message>
      <source>{amount} days earlier</source>
      <translation>{amount} dni wcześniej</translation>
    </message>
    <message>
      <source>{amount} days later</source>
      <translation>{amount} dni później</translation>
    </message>
    <message>
      <source>{amount} in effect</source>
      <translation>{amount} jednostki efektu</translation>
    </message>
    <message>
      <source>{amount} of {name}</source>
      <translation>{amount}: {name}</translation>
    </message>
    <message>
      <source>{amount} per {unit}</source>
      <translation>{amount} za {unit}</translation>
    </message>
    <message>
      <source>{amount} {unit}s</source>
      <translation>{amount} {unit}</translation>
    </message>
    <message>
      <source>{arm}: patients {patients}, events {events}. The rebuilt curve is within {gap:.2g} of the points.</source>
      <translation>{arm}: pacjenci {patients}, zdarzenia {events}. Odtworzona krzywa odbiega od punktów najwyżej o {gap:.2g}.</translation>
    </message>
    <message>
      <source>{arm}: points moved so that the curve falls from 1: {count}, by at most {most:.2g}.</source>
      <translation>{arm}: punkty przesunięte, by krzywa malała od 1: {count}, najwyżej o {most:.2g}.</translation>
    </message>
    <message>
      <source>{arm}: the curve and the numbers at risk disagree. Check that they are of the same arm and endpoint.</source>
      <translation>{arm}: krzywa i liczby narażonych są niezgodne. Sprawdź, czy dotyczą tego samego ramienia i punktu końcowego.</translation>
    </message>
    <message>
      <source>{arm}: the curve and the numbers at risk do not allow the {events} events that were given.</source>
      <translation>{arm}: krzywa i liczby narażonych nie dopuszczają podanej liczby zdarzeń ({events}).</translation>
    </message>
    <message>
      <source>{arm}: with no numbers at risk and no count of events, nobody is censored before the end.</source>
      <translation>{arm}: bez liczb narażonych i liczby zdarzeń nikt nie jest cenzurowany przed końcem.</translation>
    </message>
    <message>
      <source>{arrow}, each day</source>
      <translation>{arrow}, dziennie</translation>
    </message>
    <message>
      <source>{arrow}, per unit of time</source>
      <translation>{arrow}, na jednostkę czasu</translation>
    </message>
    <message>
      <source>{before} With {setting} = {value}: {meaning}.</source>
      <translation>{before} Przy {setting} = {value}: {meaning}.</translation>
    </message>
    <message>
      <source>{cell} can be read in more than one way. Which is right?</source>
      <translation>{cell} można odczytać na kilka sposobów. Który jest właściwy?</translation>
    </message>
    <message>
      <source>{cell} can be read in more than one way. {choices} Say which under [data]: {table} = {{ file = "{file}", columns = {{ {key} = {{ {setting} = {example} }} }} }}</source>
      <translation>{cell} można odczytać na kilka sposobów. {choices} Wskaż właściwy w sekcji [data]: {table} = {{ file = "{file}", columns = {{ {key} = {{ {setting} = {example} }} }} }}</translation>
    </message>
    <message>
      <source>{cell} could be a spreadsheet's number for the day {day}. Say whether the columns are dates, true or false, under [data]: {table} = {{ file = "{file}", across = true }}</source>
      <translation>{cell} może być numerem dnia {day} z arkusza kalkulacyjnego. Podaj w [data], czy kolumny są datami (true albo false): {table} = {{ file = "{file}", across = true }}</translation>
    </message>
    <message>
      <source>{cell} could be {day_first} or {month_first}. Give the order, "dmy" or "mdy", under [data]: {table} = {{ file = "{file}", date_order = "dmy" }}</source>
      <translation>{cell} może oznaczać {day_first} lub {month_first}. Podaj kolejność, "dmy" lub "mdy", w [data]: {table} = {{ file = "{file}", date_order = "dmy" }}</translation>
    </message>
    <message>
      <source>{cell} could be {point} or {comma}. Give the decimal mark, "." or ",", under [data]: {table} = {{ file = "{file}", decimal = "," }}</source>
      <translation>{cell} może oznaczać {point} lub {comma}. Podaj znak dziesiętny, "." lub ",", w [data]: {table} = {{ file = "{file}", decimal = "," }}</translation>
    </message>
    <message>
      <source>{cell} differs from “{other}” only in letter case. Say whether to "ignore" or "keep" the difference, under [data]: {table} = {{ file = "{file}", letter_case = "ignore" }}</source>
      <translation>{cell} różni się od „{other}” tylko wielkością liter. Podaj w [data], czy różnicę pominąć ("ignore"), czy zachować ("keep"): {table} = {{ file = "{file}", letter_case = "ignore" }}</translation>
    </message>
    <message>
      <source>{cell} does not fit the column's decimal mark, which is “{mark}”. Correct it.</source>
      <translation>{cell} nie pasuje do znaku dziesiętnego kolumny, którym jest „{mark}”. Popraw ją.</translation>
    </message>
    <message>
      <source>{cell} does not say what the limit is. Write it like &lt;0.1, or give the column's `limit`, which the Data page calls “Limit of measurement”.</source>
      <translation>{cell} nie podaje granicy. Zapisz to jak &lt;0.1 albo podaj `limit` kolumny, który na stronie Dane nazywa się „Granica oznaczalności”.</translation>
    </message>
    <message>
      <source>{cell} does not say what the limit is. Write it like &lt;0.1, or give the column's “Limit of measurement”.</source>
      <translation>{cell} nie podaje granicy. Zapisz to jak &lt;0.1 albo wypełnij dla kolumny pole „Granica oznaczalności”.</translation>
    </message>
    <message>
      <source>{cell} gives only a range, but here a number is needed. What should it be?</source>
      <translation>{cell} podaje tylko zakres, a tu potrzebna jest liczba. Jak to odczytać?</translation>
    </message>
    <message>
      <source>{cell} gives only a range. That can be fitted as an observation, on the left of ~, but here a number is needed. {choices} Type a value, or say which under [data]: {table} = {{ file = "{file}", columns = {{ {key} = {{ {setting} = {example} }} }} }}</source>
      <translation>{cell} podaje tylko zakres. Można go dopasować jako obserwację, po lewej stronie ~, ale tu potrzebna jest liczba. {choices} Wpisz wartość albo wskaż sposób w sekcji [data]: {table} = {{ file = "{file}", columns = {{ {key} = {{ {setting} = {example} }} }} }}</translation>
    </message>
    <message>
      <source>{cell} has its day and month in another order than the column. Write it like 2020-03-25.</source>
      <translation>{cell} ma dzień i miesiąc w innej kolejności niż kolumna. Zapisz ją jak 2020-03-25.</translation>
    </message>
    <message>
      <source>{cell} has no % sign, but other cells of the column have. Write them all one way.</source>
      <translation>{cell} nie ma znaku %, a inne komórki kolumny go mają. Zapisz wszystkie jednakowo.</translation>
    </message>
    <message>
      <source>{cell} is neither “{yes}” nor “{no}”. Correct it, or write NA if the value is missing.</source>
      <translation>{cell} to ani „{yes}”, ani „{no}”. Popraw ją albo wpisz NA, jeśli jej brak.</translation>
    </message>
    <message>
      <source>{cell} is not a date. Write it like 2020-03-25, or write NA if it is missing.</source>
      <translation>{cell} nie jest datą. Zapisz ją jak 2020-03-25 albo wpisz NA, jeśli jej brak.</translation>
    </message>
    <message>
      <source>{cell} is not a number. Correct it, or write NA if the value is missing.</source>
      <translation>{cell} nie jest liczbą. Popraw ją albo wpisz NA, jeśli jej brak.</translation>
    </message>
    <message>
      <source>{cell} is text, where a number is needed. To use a column of labels, compare it with one: {column} == '{value}'.</source>
      <translation>{cell} to tekst, a potrzebna jest liczba. Aby użyć kolumny etykiet, porównaj ją z jedną z nich: {column} == '{value}'.</translation>
    </message>
    <message>
      <source>{column} is “{level}”</source>
      <translation>{column} to „{level}”</translation>
    </message>
    <message>
      <source>{count:,.0f} days</source>
      <translation>{count:,.0f} dni</translation>
    </message>
    <message>
      <source>{count:,} observations</source>
      <translation>obserwacji: {count:,}</translation>
    </message>
    <message>
      <source>{count:,} of {draws:,} trajectories diverged, too few to move the results.</source>
      <translation>Trajektorie z dywergencją: {count:,} z {draws:,}, za mało, by zmienić wyniki.</translation>
    </message>
    <message>
      <source>{count:,} of {draws:,} trajectories diverged. The posterior has a narrow part that the chains could not enter, so the draws may be biased.</source>
      <translation>Trajektorie z dywergencją: {count:,} z {draws:,}. Rozkład a posteriori ma wąską część, do której łańcuchy nie mogły wejść, więc losowania mogą być obciążone.</translation>
    </message>
    <message>
      <source>{count:,} parameters</source>
      <translation>parametrów: {count:,}</translation>
    </message>
    <message>
      <source>{count:,} simulations near the data were each taken as if observed. The same tolerance gave them intervals of the right width about their true values.</source>
      <translation>Symulacje bliskie danym (liczba: {count:,}) potraktowano jak obserwacje. Ta sama tolerancja dała im przedziały właściwej szerokości wokół prawdziwych wartości.</translation>
    </message>
    <message>
      <source>{count:,} targets</source>
      <translation>celów: {count:,}</translation>
    </message>
    <message>
      <source>{count:.0f} min</source>
      <translation>{count:.0f} min</translation>
    </message>
    <message>
      <source>{count:.0f} s</source>
      <translation>{count:.0f} s</translation>
    </message>
    <message>
      <source>{count:.1f} h</source>
      <translation>{count:.1f} godz.</translation>
    </message>
    <message>
      <source>{count} draws failed, and are left out.</source>
      <translation>Pominięto nieudane losowania ({count}).</translation>
    </message>
    <message>
      <source>{count} missing</source>
      <translation>braki: {count}</translation>
    </message>
    <message>
      <source>{count} model runs</source>
      <translation>obliczeń modelu: {count}</translation>
    </message>
    <message>
      <source>{count} of {total} parameters</source>
      <translation>Parametry: {count} z {total}</translation>
    </message>
    <message>
      <source>{count} of {total} runs</source>
      <translation>Przebiegi: {count} z {total}</translation>
    </message>
    <message>
      <source>{count} of {total} targets</source>
      <translation>Cele: {count} z {total}</translation>
    </message>
    <message>
      <source>{crossing} Consider other families for the two curves.</source>
      <translation>{crossing} Rozważ inne rodziny dla obu krzywych.</translation>
    </message>
    <message>
      <source>{equation} is its value at each time.</source>
      <translation>{equation} to jego wartość w każdej chwili.</translation>
    </message>
    <message>
      <source>{estimate} (95% interval {lower} to {upper})</source>
      <translation>{estimate} (przedział 95%: od {lower} do {upper})</translation>
    </message>
    <message>
      <source>{failures:,} of {evaluations:,} model runs failed and were given no weight. They lie away from the posterior.</source>
      <translation>Nieudane obliczenia modelu ({failures:,} z {evaluations:,}) dostały wagę zero. Leżą z dala od rozkładu a posteriori.</translation>
    </message>
    <message>
      <source>{failures:,} of {evaluations:,} simulations failed and were given no weight.</source>
      <translation>Nieudane symulacje ({failures:,} z {evaluations:,}) dostały wagę zero.</translation>
    </message>
    <message>
      <source>{file} could not be read: {reason}.</source>
      <translation>Nie udało się odczytać {file}: {reason}.</translation>
    </message>
    <message>
      <source>{file} has changed since this run was made, so the stored results no longer belong to it. Fit that project again, into a new folder.</source>
      <translation>Plik {file} zmienił się od tego przebiegu, więc zapisane wyniki już go nie dotyczą. Dopasuj ten projekt ponownie, do nowego folderu.</translation>
    </message>
    <message>
      <source>{file} is damaged, so this run cannot be opened. Fit the project in its folder again.</source>
      <translation>Plik {file} jest uszkodzony, więc nie można otworzyć tego przebiegu. Dopasuj ponownie projekt z jego folderu.</translation>
    </message>
    <message>
      <source>{first} and {second} move together (correlation {correlation:.2f}), so use whole rows of the posterior, never each parameter alone.</source>
      <translation>{first} i {second} zmieniają się razem (korelacja {correlation:.2f}), więc używaj całych wierszy rozkładu a posteriori, nigdy każdego parametru osobno.</translation>
    </message>
    <message>
      <source>{first} and {second} were fitted to different observations, so their likelihoods cannot be compared. Use the same rows, on the same scale, in both.</source>
      <translation>{first} i {second} dopasowano do różnych obserwacji, więc nie można porównać ich wiarygodności. Użyj w obu tych samych wierszy, w tej samej skali.</translation>
    </message>
    <message>
      <source>{first} did not reach a dependable answer, so {second} was used instead.</source>
      <translation>Metoda {first} nie dała pewnej odpowiedzi, więc użyto metody {second}.</translation>
    </message>
    <message>
      <source>{first} or {second}</source>
      <translation>{first} lub {second}</translation>
    </message>
    <message>
      <source>{first} to {last} of {count}</source>
      <translation>{first}–{last} z {count}</translation>
    </message>
    <message>
      <source>{first}, and {second}</source>
      <translation>{first}, a {second}</translation>
    </message>
    <message>
      <source>{fit}: {reason}</source>
      <translation>{fit}: {reason}</translation>
    </message>
    <message>
      <source>{folder} already holds files, and they were left as they are. Choose a new or empty folder.</source>
      <translation>{folder} zawiera już pliki; pozostawiono je bez zmian. Wybierz nowy lub pusty folder.</translation>
    </message>
    <message>
      <source>{folder} is a file. Choose a new or empty folder.</source>
      <translation>{folder} to plik. Wybierz nowy lub pusty folder.</translation>
    </message>
    <message>
      <source>{folder} is being written by another run. Let that end first.</source>
      <translation>Do {folder} zapisuje inny przebieg. Poczekaj, aż się skończy.</translation>
    </message>
    <message>
      <source>{folder} is not the folder of a run: it has no {file}.</source>
      <translation>{folder} nie jest folderem przebiegu: brak w nim {file}.</translation>
    </message>
    <message>
      <source>{grade}, and a misfit</source>
      <translation>{grade} i niedopasowany</translation>
    </message>
    <message>
      <source>{grade}. The reweighted draws have an ESS of {ess}.</source>
      <translation>{grade}. ESS przeważonych losowań wynosi {ess}.</translation>
    </message>
    <message>
      <source>{lines} and {count:,} more</source>
      <translation>{lines} i jeszcze {count:,}</translation>
    </message>
    <message>
      <source>{line}, at the top of the project</source>
      <translation>{line}, na początku projektu</translation>
    </message>
    <message>
      <source>{lower} to {upper}</source>
      <translation>od {lower} do {upper}</translation>
    </message>
    <message>
      <source>{machine} has Python {found}, and this machine has Python {wanted}. Install Calibrant with the same Python on every machine of the cluster.</source>
      <translation>{machine} ma Pythona {found}, a ten komputer ma Pythona {wanted}. Zainstaluj Calibrant z tą samą wersją Pythona na każdym komputerze klastra.</translation>
    </message>
    <message>
      <source>{method} needs derivatives, and the simulator is stochastic: the difference between two runs is noise. Use imis, metropolis, abc-smc or nelder-mead.</source>
      <translation>Metoda {method} wymaga pochodnych, a symulator jest stochastyczny: różnica między dwoma uruchomieniami to szum. Użyj imis, metropolis, abc-smc lub nelder-mead.</translation>
    </message>
    <message>
      <source>{method}: its live plots are drawn</source>
      <translation>{method}: wykresy na żywo są narysowane</translation>
    </message>
    <message>
      <source>{method}: the mean is {value:.4f}</source>
      <translation>{method}: średnia wynosi {value:.4f}</translation>
    </message>
    <message>
      <source>{names} and {others} more</source>
      <translation>{names} i jeszcze {others}</translation>
    </message>
    <message>
      <source>{names} could not be computed for some of the draws. Their summaries use the rest.</source>
      <translation>Dla części losowań nie udało się obliczyć: {names}. Podsumowania korzystają z pozostałych.</translation>
    </message>
    <message>
      <source>{names}: not a series in time, and so used whole in every fit of the back-test.</source>
      <translation>{names}: to nie szereg czasowy, więc w każdym dopasowaniu testu wstecznego użyto całości.</translation>
    </message>
    <message>
      <source>{name} (validation)</source>
      <translation>{name} (walidacja)</translation>
    </message>
    <message>
      <source>{name} = {count:,} with {size:,} parameters and derived quantities is {numbers:,} numbers to hold; the limit is {limit:,}. Ask for fewer.</source>
      <translation>Przy {name} = {count:,} oraz liczbie parametrów i wielkości pochodnych równej {size:,} liczba wartości w pamięci wynosi {numbers:,}, a limit to {limit:,}. Zażądaj mniej.</translation>
    </message>
    <message>
      <source>{name} also needs “{argument}”. Write {forms}.</source>
      <translation>{name} wymaga też „{argument}”. Napisz {forms}.</translation>
    </message>
    <message>
      <source>{name} at the start</source>
      <translation>{name} na początku</translation>
    </message>
    <message>
      <source>{name} between knots</source>
      <translation>{name} między węzłami</translation>
    </message>
    <message>
      <source>{name} between rows</source>
      <translation>{name} między wierszami</translation>
    </message>
    <message>
      <source>{name} beyond its table</source>
      <translation>{name} poza tabelą</translation>
    </message>
    <message>
      <source>{name} cannot be changed once a run has begun. Start a new run.</source>
      <translation>Nie można zmienić {name} po rozpoczęciu przebiegu. Zacznij nowy przebieg.</translation>
    </message>
    <message>
      <source>{name} followed a random walk from {first}, with normal steps of sd {sd} at intervals of {every}, and was constant between them; {count:,} of the parameters were its knots.</source>
      <translation>Wielkość {name} błądziła losowo od {first}, z normalnymi krokami o odchyleniu standardowym {sd} w odstępach {every}, i była stała między nimi; liczba jej węzłów wśród parametrów: {count:,}.</translation>
    </message>
    <message>
      <source>{name} followed a random walk from {first}, with normal steps of sd {sd} at intervals of {every}, and was linear between them; {count:,} of the parameters were its knots.</source>
      <translation>Wielkość {name} błądziła losowo od {first}, z normalnymi krokami o odchyleniu standardowym {sd} w odstępach {every}, i była liniowa między nimi; liczba jej węzłów wśród parametrów: {count:,}.</translation>
    </message>
    <message>
      <source>{name} has no argument called “{argument}”. Write {forms}.</source>
      <translation>{name} nie ma argumentu „{argument}”. Napisz {forms}.</translation>
    </message>
    <message>
      <source>{name} has no true value. Give it one, such as {name}={example:.3g}.</source>
      <translation>{name} nie ma prawdziwej wartości. Podaj ją, np. {name}={example:.3g}.</translation>
    </message>
    <message>
      <source>{name} in a forecast</source>
      <translation>{name} w prognozie</translation>
    </message>
    <message>
      <source>{name} in {case}</source>
      <translation>{name} w: {case}</translation>
    </message>
    <message>
      <source>{name} is a random walk. Its knots need no priors of their own: the first is {first}, and each later one is normal about the last, with sd {sd}.</source>
      <translation>{name} to błądzenie losowe. Jego węzły nie potrzebują własnych rozkładów a priori: pierwszy to {first}, a każdy następny ma rozkład normalny wokół poprzedniego, z odchyleniem standardowym {sd}.</translation>
    </message>
    <message>
      <source>{name} is derived from the infected states. It can be shown, but not used in a formula.</source>
      <translation>{name} wyznacza się ze stanów zakażenia. Można je pokazać, ale nie użyć we wzorze.</translation>
    </message>
    <message>
      <source>{name} is now a parameter. Give it a prior on the Priors page.</source>
      <translation>{name} jest teraz parametrem. Nadaj mu rozkład na stronie A priori.</translation>
    </message>
    <message>
      <source>{name} made {count} model runs in {seconds} s.</source>
      <translation>{name}: obliczeń modelu: {count}, czas: {seconds} s.</translation>
    </message>
    <message>
      <source>{name} of the next stratum</source>
      <translation>{name} następnej warstwy</translation>
    </message>
    <message>
      <source>{name} under {strategy}</source>
      <translation>{name} w strategii {strategy}</translation>
    </message>
    <message>
      <source>{name} was stopped after {count} model runs in {seconds} s.</source>
      <translation>{name}: zatrzymano. Obliczeń modelu: {count}, czas: {seconds} s.</translation>
    </message>
    <message>
      <source>{name}, as a proportion</source>
      <translation>{name}, jako odsetek</translation>
    </message>
    <message>
      <source>{name}. A new name follows through the whole model.</source>
      <translation>{name}. Nowa nazwa zmieni się w całym modelu.</translation>
    </message>
    <message>
      <source>{name}: a median of {amount}. The mean rests on a few extreme draws.</source>
      <translation>{name}: mediana {amount}. Średnia opiera się na kilku skrajnych losowaniach.</translation>
    </message>
    <message>
      <source>{name}: {amount}, so there are more, not fewer.</source>
      <translation>{name}: {amount}, a więc jest ich więcej, nie mniej.</translation>
    </message>
    <message>
      <source>{name}: {amount}, which is {share} of {total}.</source>
      <translation>{name}: {amount}, czyli {share} z {total}.</translation>
    </message>
    <message>
      <source>{name}: {amount}.</source>
      <translation>{name}: {amount}.</translation>
    </message>
    <message>
      <source>{name}: {own} against {total}, a difference of {amount}.</source>
      <translation>{name}: {own} wobec {total}, różnica {amount}.</translation>
    </message>
    <message>
      <source>{name}: {title}</source>
      <translation>{name}: {title}</translation>
    </message>
    <message>
      <source>{note} Lines: {lines}.</source>
      <translation>{note} Linie: {lines}.</translation>
    </message>
    <message>
      <source>{path} could not be written: {reason}.</source>
      <translation>Nie udało się zapisać {path}: {reason}.</translation>
    </message>
    <message>
      <source>{percent}% fewer contacts from {date}</source>
      <translation>O {percent}% mniej kontaktów od {date}</translation>
    </message>
    <message>
      <source>{percent}% more contacts from {date}</source>
      <translation>O {percent}% więcej kontaktów od {date}</translation>
    </message>
    <message>
      <source>{place} of {count}. Exercise: {title}</source>
      <translation>{place} z {count}. Ćwiczenie: {title}</translation>
    </message>
    <message>
      <source>{place} of {count}. {title}</source>
      <translation>{place} z {count}. {title}</translation>
    </message>
    <message>
      <source>{place}, in “{group}”</source>
      <translation>{place}, w grupie „{group}”</translation>
    </message>
    <message>
      <source>{problem} If that line names the columns, choose line {line} under “Column names”.</source>
      <translation>{problem} Jeśli ten wiersz nazywa kolumny, wybierz wiersz {line} w polu „Nazwy kolumn”.</translation>
    </message>
    <message>
      <source>{problem} If that line names the columns, give header = {line} under [data].</source>
      <translation>{problem} Jeśli ten wiersz zawiera nazwy kolumn, podaj header = {line} w [data].</translation>
    </message>
    <message>
      <source>{problem} See line {line} of “{file}”.</source>
      <translation>{problem} Zobacz wiersz {line} pliku „{file}”.</translation>
    </message>
    <message>
      <source>{ratio} saved per unit lost</source>
      <translation>{ratio} oszczędności na utraconą jednostkę</translation>
    </message>
    <message>
      <source>{reason} Its last words were: {words}</source>
      <translation>{reason} Ostatni komunikat: {words}</translation>
    </message>
    <message>
      <source>{reason} The run is still in this window: save the project in another folder to keep it.</source>
      <translation>{reason} Przebieg jest nadal w tym oknie: aby go zachować, zapisz projekt w innym folderze.</translation>
    </message>
    <message>
      <source>{reason} The series “{name}” has no value beyond its table, unless it has outside = "hold".</source>
      <translation>{reason} Szereg „{name}” nie ma wartości poza swoją tabelą, chyba że ma outside = "hold".</translation>
    </message>
    <message>
      <source>{reason} The series “{name}” has no value beyond its table, unless you choose “holds its end values”.</source>
      <translation>{reason} Szereg „{name}” nie ma wartości poza swoją tabelą, chyba że wybierzesz „utrzymuje wartości krańcowe”.</translation>
    </message>
    <message>
      <source>{second} was tried too, and did no better.</source>
      <translation>Wypróbowano też metodę {second}, bez lepszego skutku.</translation>
    </message>
    <message>
      <source>{setting} of {name}</source>
      <translation>{setting}: {name}</translation>
    </message>
    <message>
      <source>{setting}, as a formula</source>
      <translation>{setting}, jako wzór</translation>
    </message>
    <message>
      <source>{share} accepted</source>
      <translation>przyjęto {share}</translation>
    </message>
    <message>
      <source>{share}, but a misfit</source>
      <translation>{share}, ale niedopasowanie</translation>
    </message>
    <message>
      <source>{spline}, knots: {count}</source>
      <translation>{spline}, węzły: {count}</translation>
    </message>
    <message>
      <source>{stage}: {runs:,} simulator runs</source>
      <translation>{stage}: uruchomień symulatora: {runs:,}</translation>
    </message>
    <message>
      <source>{stage}: {runs:,} simulator runs, about {left} left</source>
      <translation>{stage}: uruchomień symulatora: {runs:,}, zostało około {left}</translation>
    </message>
    <message>
      <source>{stage}: {runs:,} simulator runs, at most {left} left</source>
      <translation>{stage}: uruchomień symulatora: {runs:,}, zostało najwyżej {left}</translation>
    </message>
    <message>
      <source>{state} is infected</source>
      <translation>{state} to stan zakażenia</translation>
    </message>
    <message>
      <source>{strategy} against {comparator}</source>
      <translation>{strategy} względem {comparator}</translation>
    </message>
    <message>
      <source>{target}. {quantity}: {median} (95% interval {interval}).</source>
      <translation>{target}. {quantity}: {median} (przedział 95%: {interval}).</translation>
    </message>
    <message>
      <source>{title} (simulated data)</source>
      <translation>{title} (dane symulowane)</translation>
    </message>
    <message>
      <source>{title} to {date}</source>
      <translation>{title} do {date}</translation>
    </message>
    <message>
      <source>{value:g} is outside the range of “{name}”, which is {lower:g} to {upper:g}.</source>
      <translation>{value:g} leży poza zakresem „{name}”, czyli od {lower:g} do {upper:g}.</translation>
    </message>
    <message>
      <source>{what} must be a date, written like 2020-03-25.</source>
      <translation>{what}: potrzebna jest data zapisana jak 2020-03-25.</translation>
    </message>
    <message>
      <source>{what} must be a number above 0, or a range such as 6-12.</source>
      <translation>{what}: potrzebna jest liczba większa od 0 lub zakres, np. 6-12.</translation>
    </message>
    <message>
      <source>{what} must be a number above 0.</source>
      <translation>{what} musi być liczbą większą od 0.</translation>
    </message>
    <message>
      <source>{what} must be a number that is not negative.</source>
      <translation>{what}: wpisz liczbę nieujemną.</translation>
    </message>
    <message>
      <source>{what} must be a number, as the times are.</source>
      <translation>{what}: potrzebna jest liczba, tak jak w kolumnie czasu.</translation>
    </message>
    <message>
      <source>{what} must be a percentage from 0 to 100.</source>
      <translation>{what}: wpisz procent od 0 do 100.</translation>
    </message>
    <message>
      <source>{what} must be above 0 and at most 1, such as 0.95, or a range below 1, such as 0.9-0.98.</source>
      <translation>{what}: potrzebna jest wartość większa od 0 i najwyżej 1, np. 0.95, lub zakres poniżej 1, np. 0.9-0.98.</translation>
    </message>
    <message>
      <source>Δ AIC</source>
      <translation>Δ AIC</translation>
    </message>
    <message>
      <source>Δ elpd</source>
      <translation>Δ elpd</translation>
    </message>
    <message>
      <source>“&lt;5” can be 0</source>
      <translation>„&lt;5” może być 0</translation>
    </message>
    <message>
      <source>“&lt;5” is</source>
      <translation>„&lt;5” jest</translation>
    </message>
    <message>
      <source>“?” marks a question that is still open. Put the answer in its place.</source>
      <translation>„?” oznacza pytanie bez odpowiedzi. Wpisz odpowiedź w jego miejsce.</translation>
    </message>
    <message>
      <source>“M” is not “m”</source>
      <translation>„M” to nie „m”</translation>
    </message>
    <message>
      <source>“M” is “m”</source>
      <translation>„M” to „m”</translation>
    </message>
    <message>
      <source>“NA” is</source>
      <translation>„NA” jest</translation>
    </message>
    <message>
      <source>“NA” is read as a label, and not as missing.</source>
      <translation>„NA” jest czytane jako etykieta, a nie brak danych.</translation>
    </message>
    <message>
      <source>“Separate samples” applies only to a multinomial, a running total or “previous”.</source>
      <translation>Pole „Osobne próby” dotyczy tylko rozkładu wielomianowego, sumy narastającej lub „previous”.</translation>
    </message>
    <message>
      <source>“covariance” belongs to a prior such as multivariate_normal(0, 0).</source>
      <translation>„covariance” należy do rozkładu takiego jak multivariate_normal(0, 0).</translation>
    </message>
    <message>
      <source>“half_cycle” asks for the trapezoid rule, and “counting” for “{counting}”. Remove one.</source>
      <translation>„half_cycle” żąda metody trapezów, a „counting” — „{counting}”. Usuń jedno z nich.</translation>
    </message>
    <message>
      <source>“paper” stops once 3,000 resamples are expected to hold 63% distinct sets, whatever the ESS.</source>
      <translation>Reguła „z artykułu” kończy, gdy oczekiwany udział różnych zestawów wśród 3000 ponownych losowań wynosi 63%, bez względu na ESS.</translation>
    </message>
    <message>
      <source>“previous” means the row before in a target's table, and there is none here.</source>
      <translation>„previous” oznacza poprzedni wiersz w tabeli celu, a tutaj takiego nie ma.</translation>
    </message>
    <message>
      <source>“time_in” is one person's time. Use it in a transition, a cost or a utility; or multiply by a state, as in “Sick * (time_in('Sick') &gt;= 2)”, to add up over its people.</source>
      <translation>„time_in” to czas jednej osoby. Użyj go w przejściu, koszcie lub użyteczności albo pomnóż przez stan, jak w „Sick * (time_in('Sick') &gt;= 2)”, aby zsumować po jego osobach.</translation>
    </message>
    <message>
      <source>“time_in” needs a Markov cohort: dynamics of the kind “markov”.</source>
      <translation>„time_in” wymaga kohorty Markowa: dynamiki rodzaju „markov”.</translation>
    </message>
    <message>
      <source>“time_in” needs the “Kind” to be “A Markov cohort: probabilities per cycle”.</source>
      <translation>„time_in” wymaga, by w polu „Rodzaj” wybrać „Kohorta Markowa: prawdopodobieństwa na cykl”.</translation>
    </message>
    <message>
      <source>“until” needs “every”, the time between repeats.</source>
      <translation>„until” wymaga „every”, czyli odstępu między powtórzeniami.</translation>
    </message>
    <message>
      <source>“white_noise” needs stochastic dynamics with a step.</source>
      <translation>„white_noise” wymaga dynamiki stochastycznej z krokiem.</translation>
    </message>
    <message>
      <source>“within” stands alone, with nothing before it and no “~”.</source>
      <translation>„within” występuje samodzielnie, bez niczego przed nim i bez „~”.</translation>
    </message>
    <message>
      <source>“{address}” is not a scheduler's address, such as tls://192.168.1.10:8786.</source>
      <translation>„{address}” nie jest adresem planisty, takim jak tls://192.168.1.10:8786.</translation>
    </message>
    <message>
      <source>“{cell}” is read as the label “{label}”.</source>
      <translation>„{cell}” jest czytane jako etykieta „{label}”.</translation>
    </message>
    <message>
      <source>“{column}” does not give one population for these rows. Type the number.</source>
      <translation>„{column}” nie podaje jednej populacji dla tych wierszy. Wpisz liczbę.</translation>
    </message>
    <message>
      <source>“{column}” ends in 1, so it is the probability of dying within a whole age band, and not within a year. Choose the life table’s column of rates, which is often called mx.</source>
      <translation>Kolumna „{column}” kończy się wartością 1, więc to prawdopodobieństwo zgonu w całym przedziale wieku, a nie w ciągu roku. Wybierz kolumnę współczynników zgonów, często nazywaną mx.</translation>
    </message>
    <message>
      <source>“{column}” has no name in the file and is known by its place, but the number of columns has changed.</source>
      <translation>Kolumna „{column}” nie ma nazwy w pliku i jest rozpoznawana po położeniu, a liczba kolumn się zmieniła.</translation>
    </message>
    <message>
      <source>“{column}” has rows for “{level}”, so a sum would count everyone twice. Choose one value.</source>
      <translation>Kolumna „{column}” ma wiersze dla „{level}”, więc suma liczyłaby każdego dwukrotnie. Wybierz jedną wartość.</translation>
    </message>
    <message>
      <source>“{column}” has rows for “{level}”, so every case would be fitted twice. Delete them, or choose one value.</source>
      <translation>„{column}” ma wiersze dla „{level}”, więc każdy przypadek byłby dopasowany dwa razy. Usuń je albo wybierz jedną wartość.</translation>
    </message>
    <message>
      <source>“{column}” has {count:,} different values, and a category may have {limit}. Use it as a number, or as a group.</source>
      <translation>Liczba różnych wartości „{column}” to {count:,}, a kategoria może ich mieć {limit}. Użyj tej kolumny jako liczby lub grupy.</translation>
    </message>
    <message>
      <source>“{column}” has {count:,} different values, so it is not one person's result. If it counts positives, choose the column of how many were tested.</source>
      <translation>Liczba różnych wartości w „{column}” to {count:,}, więc nie jest to wynik jednej osoby. Jeśli kolumna liczy wyniki dodatnie, wybierz kolumnę z liczbą zbadanych.</translation>
    </message>
    <message>
      <source>“{column}” has {count:,} different values, where a yes or a no is needed.</source>
      <translation>Liczba różnych wartości „{column}” to {count:,}, a potrzebne jest tak lub nie.</translation>
    </message>
    <message>
      <source>“{column}” is the same in every row that is used, so its effect cannot be estimated.</source>
      <translation>Kolumna „{column}” jest taka sama w każdym użytym wierszu, więc nie da się oszacować jej efektu.</translation>
    </message>
    <message>
      <source>“{column}” is {value:g} at age {age:g}, which is too high for one person. Say how many people the deaths are counted among.</source>
      <translation>„{column}” wynosi {value:g} w wieku {age:g}, czyli za dużo jak na jedną osobę. Wskaż, na ile osób podano zgony.</translation>
    </message>
    <message>
      <source>“{column}” must be a whole number, 0 or more, but is {value:g} on line {line}.</source>
      <translation>„{column}” musi być liczbą całkowitą nie mniejszą niż 0, a w wierszu {line} wynosi {value:g}.</translation>
    </message>
    <message>
      <source>“{column}” must be above 0 in every row, but is {value:g} on line {line}.</source>
      <translation>Kolumna „{column}” musi być większa od 0 w każdym wierszu, a wynosi {value:g} w wierszu {line}.</translation>
    </message>
    <message>
      <source>“{column}” must be an age of 0 or more, or a band such as 5-9, but is not on line {line}.</source>
      <translation>„{column}” musi być wiekiem równym 0 lub więcej albo przedziałem, np. 5-9, a w wierszu {line} nie jest.</translation>
    </message>
    <message>
      <source>“{column}” puts the doses in several compartments ({values}), and this model is dosed in one. Keep the rows of one, or write a jump for each.</source>
      <translation>„{column}” kieruje dawki do kilku kompartmentów ({values}), a w tym modelu dawka trafia do jednego. Zostaw wiersze jednego z nich albo zapisz skok dla każdego.</translation>
    </message>
    <message>
      <source>“{column}” repeats for each “{other}”, so neither is the time by itself. Give the table one column of dates, or of times that keep rising.</source>
      <translation>„{column}” powtarza się dla każdej wartości „{other}”, więc żadna z tych kolumn sama nie jest czasem. Daj tabeli jedną kolumnę dat albo stale rosnących czasów.</translation>
    </message>
    <message>
      <source>“{column}” takes its years from “{years}”. First choose another way to read it.</source>
      <translation>Kolumna „{column}” bierze lata z kolumny „{years}”. Najpierw wybierz inny sposób jej czytania.</translation>
    </message>
    <message>
      <source>“{column}” takes the samples from several compartments ({values}), and this model is sampled in one. Keep the rows of one, or write a target for each.</source>
      <translation>„{column}” wskazuje próbki z kilku kompartmentów ({values}), a w tym modelu próbki pochodzą z jednego. Zostaw wiersze jednego z nich albo zapisz cel dla każdego.</translation>
    </message>
    <message>
      <source>“{column}”: {note}</source>
      <translation>„{column}”: {note}</translation>
    </message>
    <message>
      <source>“{entry}” does not apply to dynamics of the kind “{kind}”.</source>
      <translation>„{entry}” nie dotyczy dynamiki rodzaju „{kind}”.</translation>
    </message>
    <message>
      <source>“{entry}” does not apply to this kind of target.</source>
      <translation>„{entry}” nie dotyczy tego rodzaju celu.</translation>
    </message>
    <message>
      <source>“{entry}” needs a table: set “data”.</source>
      <translation>„{entry}” wymaga tabeli: ustaw „data”.</translation>
    </message>
    <message>
      <source>“{file}” cannot be opened as a file of Stata, SPSS or SAS: {reason}</source>
      <translation>Nie można otworzyć „{file}” jako pliku programu Stata, SPSS lub SAS: {reason}</translation>
    </message>
    <message>
      <source>“{file}” cannot be opened as a spreadsheet: it is damaged, or has a password.</source>
      <translation>Nie można otworzyć „{file}” jako arkusza: plik jest uszkodzony lub ma hasło.</translation>
    </message>
    <message>
      <source>“{file}” cannot be read in the encoding “{encoding}”. Save it as UTF-8, or choose another “Alphabet”.</source>
      <translation>Nie można odczytać „{file}” w kodowaniu „{encoding}”. Zapisz go jako UTF-8 albo zmień wybór w polu „Alfabet”.</translation>
    </message>
    <message>
      <source>“{file}” cannot be read in the encoding “{encoding}”. Save it as UTF-8, or give its encoding under [data], such as encoding = "cp1250".</source>
      <translation>Nie można odczytać „{file}” w kodowaniu „{encoding}”. Zapisz plik jako UTF-8 albo podaj kodowanie w [data], np. encoding = "cp1250".</translation>
    </message>
    <message>
      <source>“{file}” cannot be read: {reason}. If another program has it open, close it there.</source>
      <translation>Nie można odczytać „{file}”: {reason}. Jeśli plik jest otwarty w innym programie, zamknij go tam.</translation>
    </message>
    <message>
      <source>“{file}” has more than one column called “{column}”. Give each its own name.</source>
      <translation>„{file}” ma więcej niż jedną kolumnę „{column}”. Nadaj każdej własną nazwę.</translation>
    </message>
    <message>
      <source>“{file}” has no column names on line {line}. Choose another line under “Column names”.</source>
      <translation>„{file}” nie ma nazw kolumn w wierszu {line}. Wybierz inny wiersz w polu „Nazwy kolumn”.</translation>
    </message>
    <message>
      <source>“{file}” has no column names on line {line}. Correct or remove `header`.</source>
      <translation>„{file}” nie ma nazw kolumn w wierszu {line}. Popraw lub usuń `header`.</translation>
    </message>
    <message>
      <source>“{file}” has no columns that are named by dates or years. Choose “automatic” under “Dates across”.</source>
      <translation>Plik „{file}” nie ma kolumn nazwanych datami ani latami. Wybierz „auto” w polu „Daty w nagłówku”.</translation>
    </message>
    <message>
      <source>“{file}” has no columns that are named by dates or years. Remove `across`.</source>
      <translation>Plik „{file}” nie ma kolumn nazwanych datami ani latami. Usuń `across`.</translation>
    </message>
    <message>
      <source>“{file}” has no rows of data.</source>
      <translation>„{file}” nie ma wierszy z danymi.</translation>
    </message>
    <message>
      <source>“{file}” has no sheet called “{sheet}”. {hint}</source>
      <translation>„{file}” nie ma arkusza „{sheet}”. {hint}</translation>
    </message>
    <message>
      <source>“{file}” has {count:,} columns. The most that can be read is {limit:,}.</source>
      <translation>Liczba kolumn w „{file}” to {count:,}. Można wczytać najwyżej {limit:,}.</translation>
    </message>
    <message>
      <source>“{file}” has {count:,} rows. The most that can be read is {limit:,}.</source>
      <translation>Liczba wierszy w „{file}” to {count:,}. Można wczytać najwyżej {limit:,}.</translation>
    </message>
    <message>
      <source>“{file}” holds {size:,.0f} MB. The most that can be read is {limit:,.0f} MB.</source>
      <translation>„{file}” ma {size:,.0f} MB. Można wczytać najwyżej {limit:,.0f} MB.</translation>
    </message>
    <message>
      <source>“{file}” is not a Calibrant lesson, or it was damaged in copying. Ask for it again.</source>
      <translation>„{file}” nie jest lekcją Calibranta albo plik uszkodził się przy kopiowaniu. Poproś o niego ponownie.</translation>
    </message>
    <message>
      <source>“{file}” is not a packed Calibrant project, or it was damaged in copying. Ask for it again.</source>
      <translation>„{file}” nie jest spakowanym projektem programu Calibrant albo uszkodził się przy kopiowaniu. Poproś o niego ponownie.</translation>
    </message>
    <message>
      <source>“{file}” is not a text file or an xlsx, xls or ods spreadsheet. Save it as CSV (UTF-8).</source>
      <translation>„{file}” nie jest plikiem tekstowym ani arkuszem xlsx, xls lub ods. Zapisz go jako CSV (UTF-8).</translation>
    </message>
    <message>
      <source>“{file}” reaches over {rows:,} rows and {columns:,} columns. The most that can be read is {limit:,} cells. If the table is smaller than that, delete any stray cell far beyond it.</source>
      <translation>„{file}” sięga do wiersza {rows:,} i kolumny {columns:,}. Limit komórek to {limit:,}. Jeśli tabela jest mniejsza, usuń zabłąkane komórki daleko poza nią.</translation>
    </message>
    <message>
      <source>“{file}” was recorded with a later Calibrant. Update Calibrant to open it.</source>
      <translation>„{file}” nagrano w nowszym Calibrancie. Zaktualizuj program, aby go otworzyć.</translation>
    </message>
    <message>
      <source>“{file}” would unpack to {size:,.0f} MB, and the most for a file of its size is {limit:,.0f} MB. Save the sheet that you need as CSV.</source>
      <translation>„{file}” po rozpakowaniu miałby {size:,.0f} MB, a limit dla pliku tej wielkości to {limit:,.0f} MB. Zapisz potrzebny arkusz jako CSV.</translation>
    </message>
    <message>
      <source>“{first}” and “{second}” are both smooth, so they cannot interact. Make one a number.</source>
      <translation>„{first}” i „{second}” są gładkie, więc nie mogą tworzyć interakcji. Jedną z nich ustaw jako liczbę.</translation>
    </message>
    <message>
      <source>“{formula}” is right only while “{name}” is constant. For a serosurvey, let the force of infection vary in its builder. Otherwise write the model with a state, and “{name}” in the rate of an arrow.</source>
      <translation>Wzór „{formula}” jest poprawny tylko wtedy, gdy „{name}” jest stałe. W badaniu serologicznym pozwól sile zakażenia zmieniać się w jego kreatorze. W innym razie zapisz model ze stanem, a „{name}” umieść w tempie strzałki.</translation>
    </message>
    <message>
      <source>“{formula}” takes one value of “{name}” for a whole period. First write “{name}” as a factor of the sum over time, so that it can change within it.</source>
      <translation>Wzór „{formula}” przyjmuje jedną wartość „{name}” dla całego okresu. Najpierw zapisz „{name}” jako czynnik sumy po czasie, aby mogło się w niej zmieniać.</translation>
    </message>
    <message>
      <source>“{label}” in the column “{column}” is none of the levels that this target was built for: {known}. Correct the cell, or build the model again.</source>
      <translation>„{label}” w kolumnie „{column}” nie jest żadnym z poziomów, dla których zbudowano ten cel: {known}. Popraw komórkę albo zbuduj model ponownie.</translation>
    </message>
    <message>
      <source>“{label}” in the column “{column}” is none of the levels that this target was built for: {known}. Correct the cell, or build the model again. If the model does allow for it, add it to “levels”.</source>
      <translation>„{label}” w kolumnie „{column}” nie jest żadnym z poziomów, dla których zbudowano ten cel: {known}. Popraw komórkę albo zbuduj model ponownie. Jeśli model uwzględnia ten poziom, dodaj go do „levels”.</translation>
    </message>
    <message>
      <source>“{name}” acts only on [decision.costs] and [decision.utilities], and there are none. Remove it, and write it into “cost” and “effect” themselves.</source>
      <translation>„{name}” działa tylko na [decision.costs] i [decision.utilities], a tych nie ma. Usuń to i uwzględnij wprost w „cost” i „effect”.</translation>
    </message>
    <message>
      <source>“{name}” already exists. Replace it?</source>
      <translation>Plik „{name}” już istnieje. Zastąpić go?</translation>
    </message>
    <message>
      <source>“{name}” belongs at the top of the file, above the first [heading].</source>
      <translation>„{name}” powinno być na początku pliku, nad pierwszym [nagłówkiem].</translation>
    </message>
    <message>
      <source>“{name}” cannot be compared with itself. Choose another strategy.</source>
      <translation>„{name}” nie można porównać z nią samą. Wybierz inną strategię.</translation>
    </message>
    <message>
      <source>“{name}” cannot be in a packed project: the name leads out of the folder, is there twice, or is not allowed on every system. Nothing was written.</source>
      <translation>„{name}” nie może być w spakowanym projekcie: nazwa prowadzi poza folder, powtarza się albo nie jest dozwolona w każdym systemie. Niczego nie zapisano.</translation>
    </message>
    <message>
      <source>“{name}” cannot be worked out. {reason}</source>
      <translation>Nie można obliczyć „{name}”. {reason}</translation>
    </message>
    <message>
      <source>“{name}” cannot be “{value}”. {hint}</source>
      <translation>„{name}” nie może mieć wartości „{value}”. {hint}</translation>
    </message>
    <message>
      <source>“{name}” changed during the run, so the simulator's later runs were not stored. If the simulator itself writes that file, list it under “Ignore”.</source>
      <translation>Plik „{name}” zmienił się podczas przebiegu, więc późniejszych obliczeń symulatora nie zapisano. Jeśli symulator sam zapisuje ten plik, wpisz go w polu „Pomijaj”.</translation>
    </message>
    <message>
      <source>“{name}” changed during the run, so the simulator's later runs were not stored. If the simulator itself writes that file, list it under “ignore”.</source>
      <translation>Plik „{name}” zmienił się podczas przebiegu, więc późniejszych obliczeń symulatora nie zapisano. Jeśli to symulator zapisuje ten plik, wymień go w „ignore”.</translation>
    </message>
    <message>
      <source>“{name}” changes in time, but only its first value is used in: {outcomes}. Put its course inside the sum, as in over_horizon('E -&gt; I', each = {course}).</source>
      <translation>„{name}” zmienia się w czasie, ale tylko jego pierwsza wartość jest używana w: {outcomes}. Umieść jego przebieg wewnątrz sumy, jak w over_horizon('E -&gt; I', each = {course}).</translation>
    </message>
    <message>
      <source>“{name}” changes with time. Say when it is read, as in “{name}(10)”.</source>
      <translation>„{name}” zmienia się w czasie. Podaj chwilę odczytu, np. „{name}(10)”.</translation>
    </message>
    <message>
      <source>“{name}” could be {kind} or the column of the table “{table}”. Rename one of them.</source>
      <translation>„{name}” to może być {kind} albo kolumna tabeli „{table}”. Zmień jedną z nazw.</translation>
    </message>
    <message>
      <source>“{name}” counts everyone who moves {arrows}, whether reported or not.</source>
      <translation>„{name}” obejmuje każde przejście {arrows}, zgłoszone lub nie.</translation>
    </message>
    <message>
      <source>“{name}” counts only the share “{share}” of those who move {arrows}.</source>
      <translation>„{name}” obejmuje tylko część „{share}” przejść {arrows}.</translation>
    </message>
    <message>
      <source>“{name}” has a value for each “{column}”, but nothing here says which. Use sum(…) for the total.</source>
      <translation>„{name}” ma wartość dla każdego poziomu „{column}”, ale nic tu nie wskazuje którego. Sumę daje sum(…).</translation>
    </message>
    <message>
      <source>“{name}” has a value for each “{column}”. Write “{name}[{column}]”.</source>
      <translation>„{name}” ma wartość dla każdego poziomu „{column}”. Napisz „{name}[{column}]”.</translation>
    </message>
    <message>
      <source>“{name}” has been moved, renamed or deleted. The window still has it: save to keep it.</source>
      <translation>Plik „{name}” przeniesiono, usunięto lub zmieniono jego nazwę. Okno nadal go ma: zapisz, aby go zachować.</translation>
    </message>
    <message>
      <source>“{name}” has changed since this project made its own copy of it.</source>
      <translation>Plik „{name}” zmienił się, odkąd ten projekt utworzył własną kopię.</translation>
    </message>
    <message>
      <source>“{name}” has no value for the {column} “{label}”.</source>
      <translation>„{name}” nie ma wartości dla {column} = „{label}”.</translation>
    </message>
    <message>
      <source>“{name}” has no value in {failures:,} of {draws:,} draws, which its summary leaves out.</source>
      <translation>„{name}” nie ma wartości w części losowań ({failures:,} z {draws:,}), które podsumowanie pomija.</translation>
    </message>
    <message>
      <source>“{name}” has too many zeros: {observed:.0%} of its rows, where the model expects {expected:.0%}. If some zeros mean that nothing was recorded, leave those rows out. Otherwise try a negative binomial, or a mixture with extra zeros.</source>
      <translation>Cel „{name}” ma za dużo zer: {observed:.0%} wierszy, podczas gdy model oczekuje {expected:.0%}. Jeśli część zer oznacza brak zapisu, pomiń te wiersze. W przeciwnym razie spróbuj rozkładu ujemnego dwumianowego albo mieszaniny z dodatkowymi zerami.</translation>
    </message>
    <message>
      <source>“{name}” holds the runs of a project that is no longer here. Was this one renamed?</source>
      <translation>Folder „{name}” zawiera przebiegi projektu, którego już tu nie ma. Czy zmieniono nazwę tego projektu?</translation>
    </message>
    <message>
      <source>“{name}” is 0, so its range cannot be guessed. Give it a low and a high value.</source>
      <translation>„{name}” wynosi 0, więc nie da się odgadnąć zakresu. Podaj dolną i górną wartość.</translation>
    </message>
    <message>
      <source>“{name}” is a column of the table “{table}”, whose rows are not available here.</source>
      <translation>„{name}” to kolumna tabeli „{table}”, której wiersze nie są tu dostępne.</translation>
    </message>
    <message>
      <source>“{name}” is a constant, so it has its value already.</source>
      <translation>„{name}” jest stałą, więc ma już swoją wartość.</translation>
    </message>
    <message>
      <source>“{name}” is a distribution, where a number is needed.</source>
      <translation>„{name}” to rozkład, a potrzebna jest liczba.</translation>
    </message>
    <message>
      <source>“{name}” is a function. Give it an argument, as in “{name}(x)”.</source>
      <translation>„{name}” to funkcja. Podaj jej argument, np. „{name}(x)”.</translation>
    </message>
    <message>
      <source>“{name}” is a link or a device, which cannot be in a packed project. Nothing was written.</source>
      <translation>„{name}” to dowiązanie lub urządzenie, a takich nie może być w spakowanym projekcie. Niczego nie zapisano.</translation>
    </message>
    <message>
      <source>“{name}” is already an outcome. Choose another name.</source>
      <translation>„{name}” jest już wynikiem. Wybierz inną nazwę.</translation>
    </message>
    <message>
      <source>“{name}” is already in use. Choose another name.</source>
      <translation>Nazwa „{name}” jest już zajęta. Wybierz inną.</translation>
    </message>
    <message>
      <source>“{name}” is an output of the simulator, so it cannot be used here, nor summed over time. Let the simulator write what is needed as another output.</source>
      <translation>„{name}” to wyjście symulatora, więc nie można go tu użyć ani sumować po czasie. Niech symulator zapisze potrzebną wielkość jako osobne wyjście.</translation>
    </message>
    <message>
      <source>“{name}” is both {first} and {second}. Rename one of them.</source>
      <translation>„{name}” to zarazem {first} i {second}. Zmień jedną z nazw.</translation>
    </message>
    <message>
      <source>“{name}” is needed here.</source>
      <translation>Potrzebne jest tu „{name}”.</translation>
    </message>
    <message>
      <source>“{name}” is neither an input nor a setting that a scenario can change. {hint}</source>
      <translation>„{name}” nie jest daną wejściową ani ustawieniem, które scenariusz może zmienić. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is new.</source>
      <translation>„{name}” to nowa nazwa.</translation>
    </message>
    <message>
      <source>“{name}” is not a constant or an equation. {hint}</source>
      <translation>„{name}” nie jest stałą ani równaniem. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is not a constant, a parameter, or a value that a strategy sets. {hint}</source>
      <translation>„{name}” nie jest stałą, parametrem ani wartością ustawianą przez strategię. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is not a finite number in every draw.</source>
      <translation>„{name}” nie w każdym losowaniu jest liczbą skończoną.</translation>
    </message>
    <message>
      <source>“{name}” is not a parameter or a constant. {hint}</source>
      <translation>„{name}” nie jest parametrem ani stałą. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is not a parameter with a value for each level of a column.</source>
      <translation>„{name}” nie jest parametrem z wartością dla każdego poziomu kolumny.</translation>
    </message>
    <message>
      <source>“{name}” is not a state. Each state needs an entry under “initial”. {hint}</source>
      <translation>„{name}” nie jest stanem. Każdy stan wymaga wpisu w „initial”. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is not a state. States are added on the tab “States and arrows”. {hint}</source>
      <translation>„{name}” nie jest stanem. Stany dodaje się na karcie „Stany i strzałki”. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is open in another window too. Saving will ask before replacing its changes.</source>
      <translation>Projekt „{name}” jest otwarty także w innym oknie. Przed zastąpieniem tamtych zmian pojawi się pytanie.</translation>
    </message>
    <message>
      <source>“{name}” is part of the prior of “{parameter}”, and all strategies share the same draws. Multiply the parameter by another constant, and change that.</source>
      <translation>„{name}” jest częścią rozkładu a priori „{parameter}”, a wszystkie strategie mają wspólne losowania. Pomnóż parametr przez inną stałą i zmieniaj ją.</translation>
    </message>
    <message>
      <source>“{name}” is read at a time, but the outputs have no column “t”.</source>
      <translation>„{name}” odczytuje się w danej chwili, ale wyjścia nie mają kolumny „t”.</translation>
    </message>
    <message>
      <source>“{name}” is the name of another column in the simulator's files. Choose another.</source>
      <translation>„{name}” to nazwa innej kolumny w plikach symulatora. Wybierz inną.</translation>
    </message>
    <message>
      <source>“{name}” is the same in every draw, so there is nothing to learn about it.</source>
      <translation>„{name}” jest takie samo w każdym losowaniu, więc nie ma czego się o tym dowiadywać.</translation>
    </message>
    <message>
      <source>“{name}” is {kind}, and a strategy can change only constants and columns. Add a constant that scales it, and change that.</source>
      <translation>„{name}” to {kind}, a strategia może zmieniać tylko stałe i kolumny. Dodaj stałą, która to skaluje, i zmieniaj ją.</translation>
    </message>
    <message>
      <source>“{name}” is {kind}, not a function. To multiply, write “*”.</source>
      <translation>„{name}” to {kind}, a nie funkcja. Aby pomnożyć, napisz „*”.</translation>
    </message>
    <message>
      <source>“{name}” is {value:.3g} in the base case, but its draws have a mean of {mean:.3g}. The draws follow its distribution, not its value.</source>
      <translation>„{name}” wynosi {value:.3g} w analizie podstawowej, ale średnia z losowań to {mean:.3g}. Losowania wynikają z rozkładu, a nie z wartości.</translation>
    </message>
    <message>
      <source>“{name}” is {value:g} here, which a {distribution} distribution cannot produce.</source>
      <translation>„{name}” wynosi tu {value:g}, czego rozkład {distribution} nie może dać.</translation>
    </message>
    <message>
      <source>“{name}” must be above 0 here, and is {value:.4g} in some draws.</source>
      <translation>„{name}” musi tu być większe od 0, a w niektórych losowaniach wynosi {value:.4g}.</translation>
    </message>
    <message>
      <source>“{name}” must be the whole of a Markov transition, since a state’s exits are converted together. Put any factor inside its brackets.</source>
      <translation>„{name}” musi stanowić całe przejście Markowa, bo wyjścia ze stanu przelicza się razem. Mnożnik umieść w nawiasie.</translation>
    </message>
    <message>
      <source>“{name}” must be {expected}.</source>
      <translation>„{name}” musi być {expected}.</translation>
    </message>
    <message>
      <source>“{name}” must have one value for each “{column}”, but has several for “{label}”.</source>
      <translation>„{name}” musi mieć jedną wartość dla każdego poziomu „{column}”, a ma kilka dla „{label}”.</translation>
    </message>
    <message>
      <source>“{name}” must lie between 0 and 1 here, and is {value:.4g} in some draws.</source>
      <translation>„{name}” musi tu leżeć między 0 a 1, a w niektórych losowaniach wynosi {value:.4g}.</translation>
    </message>
    <message>
      <source>“{name}” scatters only {scale:.2f} times as widely as the model allows, so the intervals may be wider than they need be.</source>
      <translation>Rozrzut celu „{name}” to tylko {scale:.2f} tego, co dopuszcza model, więc przedziały mogą być szersze, niż trzeba.</translation>
    </message>
    <message>
      <source>“{name}” scatters {scale} times as widely as the model allows, so the intervals are too narrow. At worst the model is {where}. {remedy}</source>
      <translation>Rozrzut celu „{name}” jest {scale} raza większy, niż dopuszcza model, więc przedziały są zbyt wąskie. W najgorszym miejscu model daje {where}. {remedy}</translation>
    </message>
    <message>
      <source>“{name}” shapes the distribution of “{parameter}”. Vary “{parameter}” itself.</source>
      <translation>„{name}” kształtuje rozkład „{parameter}”. Zmieniaj samo „{parameter}”.</translation>
    </message>
    <message>
      <source>“{name}” was changed in another program, and cannot be read as it is now. {reason}</source>
      <translation>Plik „{name}” zmieniono w innym programie i w obecnej postaci nie da się go odczytać. {reason}</translation>
    </message>
    <message>
      <source>“{name}” was changed in another program, and has been read again.</source>
      <translation>Plik „{name}” zmieniono w innym programie i wczytano go ponownie.</translation>
    </message>
    <message>
      <source>“{name}” was changed in another program, and you have edits here that are not saved.</source>
      <translation>Plik „{name}” zmieniono w innym programie, a tutaj masz niezapisane zmiany.</translation>
    </message>
    <message>
      <source>“{name}” was changed in another program. {reason}</source>
      <translation>Plik „{name}” zmieniono w innym programie. {reason}</translation>
    </message>
    <message>
      <source>“{name}” was changed while the simulator was running. Start a new run.</source>
      <translation>Plik „{name}” zmieniono podczas pracy symulatora. Zacznij nowy przebieg.</translation>
    </message>
    <message>
      <source>“{name}” was discounted as its expression states: {expression}.</source>
      <translation>„{name}” zdyskontowano zgodnie z wyrażeniem: {expression}.</translation>
    </message>
    <message>
      <source>“{reader}” uses “{name}”, which would mean something else with this kind of data. Change or remove that first, or write the new family as a formula.</source>
      <translation>„{reader}” używa „{name}”, co przy tym rodzaju danych znaczyłoby coś innego. Najpierw to zmień lub usuń albo zapisz nową rodzinę jako wzór.</translation>
    </message>
    <message>
      <source>“{state}” has a rate of change that is written directly, which does not tell new infections from other changes. Write it as arrows.</source>
      <translation>Tempo zmian stanu „{state}” zapisano wprost, co nie odróżnia nowych zakażeń od innych zmian. Zapisz je strzałkami.</translation>
    </message>
    <message>
      <source>“{state}” infects others, so it must be counted as infected too.</source>
      <translation>„{state}” zakaża innych, więc ten stan też trzeba uznać za stan zakażenia.</translation>
    </message>
    <message>
      <source>“{strategy}” against “{comparator}”.</source>
      <translation>„{strategy}” wobec „{comparator}”.</translation>
    </message>
    <message>
      <source>“{strategy}” changes the dynamics, and yet only its cost differs from that of “{comparator}”. Check that what it changes acts after the time under “Changes act from”, and within the period that is counted.</source>
      <translation>„{strategy}” zmienia dynamikę, a mimo to różni się od „{comparator}” tylko kosztem. Sprawdź, czy to, co zmienia, działa po czasie z pola „Zmiany działają od” i w liczonym okresie.</translation>
    </message>
    <message>
      <source>“{strategy}” changes the dynamics, and yet only its cost differs from that of “{comparator}”. Check that what it changes acts after “from”, and within the period that is counted.</source>
      <translation>„{strategy}” zmienia dynamikę, a mimo to różni się od „{comparator}” tylko kosztem. Sprawdź, czy to, co zmienia, działa po „from” i w liczonym okresie.</translation>
    </message>
    <message>
      <source>“{strategy}” gives no cost or no effect.</source>
      <translation>„{strategy}” nie daje kosztu lub efektu.</translation>
    </message>
    <message>
      <source>“{strategy}” gives the same results as “{comparator}” in every draw. Check that what it changes acts within the period that is counted.</source>
      <translation>„{strategy}” daje w każdym losowaniu te same wyniki co „{comparator}”. Sprawdź, czy to, co zmienia, działa w liczonym okresie.</translation>
    </message>
    <message>
      <source>“{strategy}” sets its own “{name}”, so this would change only the other strategies. Use “{own}”, instead or as well.</source>
      <translation>„{strategy}” ustala własne „{name}”, więc zmieniłyby się tylko pozostałe strategie. Użyj „{own}”, zamiast tego lub dodatkowo.</translation>
    </message>
    <message>
      <source>“{study}”, with {size:,} people, is worth {amount}, of the {most} for knowing what it measures.</source>
      <translation>„{study}” (liczba osób: {size:,}) jest warte {amount} z {most}, ile warte byłoby poznanie tego, co mierzy.</translation>
    </message>
    <message>
      <source>“{symbol}” is not expected here.</source>
      <translation>Nie oczekiwano tu „{symbol}”.</translation>
    </message>
    <message>
      <source>“{table}” has changed since the run “{run}”.</source>
      <translation>Tabela „{table}” zmieniła się od przebiegu „{run}”.</translation>
    </message>
    <message>
      <source>“{table}” holds points read off a Kaplan–Meier curve.</source>
      <translation>„{table}” zawiera punkty odczytane z krzywej Kaplana–Meiera.</translation>
    </message>
    <message>
      <source>“{target}” has several rows for one “{column}”, and no column that tells them apart as series. Add one, such as the region, or give the table a column of dates.</source>
      <translation>„{target}” ma kilka wierszy dla jednej wartości „{column}” i żadnej kolumny, która rozdzielałaby je na serie. Dodaj taką, na przykład region, albo daj tabeli kolumnę dat.</translation>
    </message>
    <message>
      <source>“{target}” is a running total. Its forecast is of the increase since the row before.</source>
      <translation>„{target}” to suma narastająca. Prognoza dotyczy przyrostu od poprzedniego wiersza.</translation>
    </message>
    <message>
      <source>“{target}” is not a series of observations, so it has no forecast.</source>
      <translation>„{target}” nie jest szeregiem obserwacji, więc nie ma prognozy.</translation>
    </message>
    <message>
      <source>“{target}” is observed at one time only, so it has no spacing for a forecast to follow.</source>
      <translation>„{target}” obserwowano tylko w jednej chwili, więc nie ma odstępu, który prognoza mogłaby zachować.</translation>
    </message>
    <message>
      <source>“{target}” now has this curve: {family}. Run again to fit it.</source>
      <translation>„{target}” ma teraz tę krzywą: {family}. Uruchom ponownie, aby ją dopasować.</translation>
    </message>
    <message>
      <source>“{text}” can be read in two ways. Write it again, with no mark but a point before any decimals.</source>
      <translation>„{text}” można odczytać na dwa sposoby. Wpisz tę liczbę ponownie, bez znaków poza kropką przed częścią dziesiętną.</translation>
    </message>
    <message>
      <source>“{text}” could be one number or two. Type {one} for one, or {two} for two.</source>
      <translation>„{text}” może oznaczać jedną liczbę lub dwie. Wpisz {one} dla jednej albo {two} dla dwóch.</translation>
    </message>
    <message>
      <source>“{text}” could be {whole} or a number with decimals. Type {whole} or {decimal}.</source>
      <translation>„{text}” może oznaczać {whole} albo ułamek dziesiętny. Wpisz {whole} lub {decimal}.</translation>
    </message>
    <message>
      <source>“{text}” could be {whole}, a number with decimals, or two numbers. Type {whole}, {one} or “{two}”.</source>
      <translation>„{text}” może oznaczać {whole}, liczbę z ułamkiem albo dwie liczby. Wpisz {whole}, {one} lub „{two}”.</translation>
    </message>
    <message>
      <source>“{text}” is not a date. Write the year first, as in 2020-03-23.</source>
      <translation>„{text}” nie jest datą. Zacznij od roku, np. 2020-03-23.</translation>
    </message>
    <message>
      <source>“{text}” is not a time. Write a number, as the model counts time.</source>
      <translation>„{text}” nie jest czasem. Wpisz liczbę w jednostkach czasu modelu.</translation>
    </message>
    <message>
      <source>“{text}” is not an arrow. Write “S -&gt; I”, “-&gt; S” for an entry or “I -&gt;” for an exit.</source>
      <translation>„{text}” nie jest strzałką. Napisz „S -&gt; I”, „-&gt; S” dla wejścia lub „I -&gt;” dla wyjścia.</translation>
    </message>
    <message>
      <source>“{value}” and “{other}” are different</source>
      <translation>„{value}” i „{other}” to co innego</translation>
    </message>
    <message>
      <source>“{value}” and “{other}” are the same</source>
      <translation>„{value}” i „{other}” to to samo</translation>
    </message>
    <message>
      <source>“{value}” in the column “{column}”, on line {line} of “{file}”,</source>
      <translation>Wartość „{value}” w kolumnie „{column}”, w wierszu {line} pliku „{file}”,</translation>
    </message>
    <message>
      <source>“{value}” is a label</source>
      <translation>„{value}” to etykieta</translation>
    </message>
    <message>
      <source>“{value}” is a missing value</source>
      <translation>„{value}” to brak danych</translation>
    </message>
    <message>
      <source>“{value}” is only the name of a column</source>
      <translation>„{value}” to tylko nazwa kolumny</translation>
    </message>
    <message>
      <source>“{value}” means {meaning}</source>
      <translation>„{value}” oznacza {meaning}</translation>
    </message>
    <message>
      <source>“~” belongs only in a target's model, once, as in “cases ~ poisson(mean)”.</source>
      <translation>„~” występuje tylko w modelu celu, jeden raz, np. „cases ~ poisson(mean)”.</translation>
    </message>
    <message>
      <source>… for effects</source>
      <translation>… dla efektów</translation>
    </message>
  </context>
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Anuluj</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Zapisz</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Odrzuć</translation>
    </message>
    <message>
      <source>Don't Save</source>
      <translation>Nie zapisuj</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Tak</translation>
    </message>
    <message>
      <source>&amp;No</source>
      <translation>&amp;Nie</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Otwórz</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Zamknij</translation>
    </message>
  </context>
</TS>
