<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
  <context>
    <name>Calibrant</name>
    <message>
      <source> (not saved)</source>
      <translation> (chưa lưu)</translation>
    </message>
    <message>
      <source>% at {time}</source>
      <translation>% tại {time}</translation>
    </message>
    <message>
      <source>% in 50% band</source>
      <translation>% trong dải 50%</translation>
    </message>
    <message>
      <source>% in 95% band</source>
      <translation>% trong dải 95%</translation>
    </message>
    <message>
      <source>% inside</source>
      <translation>% nằm trong</translation>
    </message>
    <message>
      <source>&amp;About Calibrant</source>
      <translation>&amp;Giới thiệu Calibrant</translation>
    </message>
    <message>
      <source>&amp;Add a state here</source>
      <translation>Thê&amp;m trạng thái ở đây</translation>
    </message>
    <message>
      <source>&amp;Choosing a method and a likelihood</source>
      <translation>&amp;Chọn phương pháp và hàm hợp lý</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Chép</translation>
    </message>
    <message>
      <source>&amp;Copy picture</source>
      <translation>&amp;Chép hình</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;Tối</translation>
    </message>
    <message>
      <source>&amp;Decimal comma in CSV files</source>
      <translation>&amp;Dấu phẩy thập phân trong tệp CSV</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>&amp;Xóa</translation>
    </message>
    <message>
      <source>&amp;Delete…</source>
      <translation>&amp;Xóa…</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Sửa</translation>
    </message>
    <message>
      <source>&amp;Empty the cells</source>
      <translation>&amp;Làm trống các ô</translation>
    </message>
    <message>
      <source>&amp;Export</source>
      <translation>&amp;Xuất</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>X&amp;uất…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Tệp</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
      <source>&amp;Help on this page</source>
      <translation>&amp;Trợ giúp về trang này</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Sáng</translation>
    </message>
    <message>
      <source>&amp;Log axes in reports</source>
      <translation>Trục lo&amp;g trong báo cáo</translation>
    </message>
    <message>
      <source>&amp;Method</source>
      <translation>Phương &amp;pháp</translation>
    </message>
    <message>
      <source>&amp;New project</source>
      <translation>&amp;Dự án mới</translation>
    </message>
    <message>
      <source>&amp;No</source>
      <translation>&amp;Không</translation>
    </message>
    <message>
      <source>&amp;Open a teacher’s lesson…</source>
      <translation>&amp;Mở bài học của giáo viên…</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Mở…</translation>
    </message>
    <message>
      <source>&amp;Pack into one file…</source>
      <translation>Đóng gói thành một tệ&amp;p…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Dán</translation>
    </message>
    <message>
      <source>&amp;Posterior CSV…</source>
      <translation>CSV &amp;hậu nghiệm…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Thoát</translation>
    </message>
    <message>
      <source>&amp;Record a lesson…</source>
      <translation>Ghi một &amp;bài học…</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Làm lại</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>Đổi &amp;tên</translation>
    </message>
    <message>
      <source>&amp;Report…</source>
      <translation>&amp;Báo cáo…</translation>
    </message>
    <message>
      <source>&amp;Reset zoom</source>
      <translation>Đặt &amp;lại thu phóng</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>&amp;Chạy</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Lưu</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
      <source>&amp;Unpack a project…</source>
      <translation>Mở gó&amp;i dự án…</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Xem</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Có</translation>
    </message>
    <message>
      <source>(95% interval {lower} to {upper})</source>
      <translation>(khoảng 95% từ {lower} đến {upper})</translation>
    </message>
    <message>
      <source>(just one value)</source>
      <translation>(chỉ một giá trị)</translation>
    </message>
    <message>
      <source>* Its constants bear on the targets, and the model was not calibrated again.</source>
      <translation>* Các hằng số của nó ảnh hưởng đến mục tiêu, và mô hình chưa được hiệu chỉnh lại.</translation>
    </message>
    <message>
      <source>1.1 and 1.10 are</source>
      <translation>1.1 và 1.10 là</translation>
    </message>
    <message>
      <source>95% Wald interval</source>
      <translation>khoảng Wald 95%</translation>
    </message>
    <message>
      <source>95% Wald or profile interval</source>
      <translation>khoảng Wald hoặc profile 95%</translation>
    </message>
    <message>
      <source>95% band</source>
      <translation>dải 95%</translation>
    </message>
    <message>
      <source>95% credible interval</source>
      <translation>khoảng khả tín 95%</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>Khoảng 95%</translation>
    </message>
    <message>
      <source>95% intervals</source>
      <translation>Các khoảng 95%</translation>
    </message>
    <message>
      <source>95% limit</source>
      <translation>giới hạn 95%</translation>
    </message>
    <message>
      <source>95% of future observations</source>
      <translation>95% quan sát tương lai</translation>
    </message>
    <message>
      <source>95% of simulations</source>
      <translation>95% mô phỏng</translation>
    </message>
    <message>
      <source>95% of the prior lies from {low} to {high}.</source>
      <translation>95% tiên nghiệm nằm từ {low} đến {high}.</translation>
    </message>
    <message>
      <source>95% predicted</source>
      <translation>dự đoán 95%</translation>
    </message>
    <message>
      <source>A Latin hypercube covers each parameter's range more evenly than chance.</source>
      <translation>Siêu khối Latin phủ phạm vi của mỗi tham số đều hơn lấy ngẫu nhiên.</translation>
    </message>
    <message>
      <source>A Markov appraisal with nothing to calibrate: is a new drug worth its price? Its effect wanes, and the first year after a stroke is the dearest and the most dangerous. The results are on the Decide page. Every number and every source is made up.</source>
      <translation>Một đánh giá bằng mô hình Markov, không cần hiệu chỉnh: thuốc mới có đáng giá không? Tác dụng của thuốc giảm dần, và năm đầu sau đột quỵ là tốn kém và nguy hiểm nhất. Kết quả ở trang Quyết định. Mọi con số và mọi nguồn đều là giả định.</translation>
    </message>
    <message>
      <source>A Markov cohort</source>
      <translation>Một thuần tập Markov</translation>
    </message>
    <message>
      <source>A Markov cohort model, as in health economics: people aged 50 fall ill, recover or die, year by year, with mortality from a life table. It is calibrated to follow-up surveys, and then compares prevention with treatment. The data are simulated, from the values marked as the truth. The life table is made up, and the costs are illustrative.</source>
      <translation>Mô hình thuần tập Markov như trong kinh tế y tế: những người 50 tuổi mắc bệnh, hồi phục hoặc tử vong qua từng năm, với tỷ suất tử vong từ bảng sống. Mô hình được hiệu chỉnh theo các điều tra theo dõi, rồi so sánh dự phòng với điều trị. Dữ liệu được mô phỏng từ các giá trị đánh dấu là giá trị thật. Bảng sống là giả định và chi phí chỉ để minh họa.</translation>
    </message>
    <message>
      <source>A Markov cohort: probabilities per cycle</source>
      <translation>Thuần tập Markov: xác suất mỗi chu kỳ</translation>
    </message>
    <message>
      <source>A Markov model has no “{entry}”. Remove it first.</source>
      <translation>Mô hình Markov không có “{entry}”. Hãy xóa nó trước.</translation>
    </message>
    <message>
      <source>A back-test can cut the data at up to {most} times.</source>
      <translation>Kiểm tra hồi cứu chỉ có thể cắt dữ liệu tại tối đa {most} thời điểm.</translation>
    </message>
    <message>
      <source>A background hazard cannot be combined with left or interval censoring.</source>
      <translation>Không thể kết hợp nguy cơ nền với kiểm duyệt trái hoặc kiểm duyệt khoảng.</translation>
    </message>
    <message>
      <source>A bell-shaped peak</source>
      <translation>Đỉnh hình chuông</translation>
    </message>
    <message>
      <source>A bracket is opened but not closed.</source>
      <translation>Một dấu ngoặc đã mở nhưng chưa đóng.</translation>
    </message>
    <message>
      <source>A branch of “{strategy}” has no probability yet.</source>
      <translation>Một nhánh của “{strategy}” chưa có xác suất.</translation>
    </message>
    <message>
      <source>A campaign over a period cannot protect all 100%. Lower the coverage or the efficacy, or vaccinate at once.</source>
      <translation>Chiến dịch kéo dài không thể bảo vệ đủ 100%. Hãy giảm độ bao phủ hoặc hiệu lực, hoặc tiêm cùng một lúc.</translation>
    </message>
    <message>
      <source>A change in contacts</source>
      <translation>Thay đổi mức tiếp xúc</translation>
    </message>
    <message>
      <source>A check against a far stricter solution showed that this model needs more than the usual accuracy, so the run was made with a stricter solver.</source>
      <translation>Đối chiếu với một nghiệm chặt hơn nhiều cho thấy mô hình này cần độ chính xác cao hơn thường lệ, nên lần chạy đã dùng bộ giải chặt hơn.</translation>
    </message>
    <message>
      <source>A cluster needs Dask, which this installation lacks. Install Calibrant's “cluster” extra.</source>
      <translation>Cụm máy cần Dask, nhưng bản cài đặt này chưa có. Hãy cài phần bổ sung “cluster” của Calibrant.</translation>
    </message>
    <message>
      <source>A column needs a name, with no backtick in it.</source>
      <translation>Cột cần có tên, không chứa dấu `.</translation>
    </message>
    <message>
      <source>A column of the table, or a number.</source>
      <translation>Một cột của bảng, hoặc một số.</translation>
    </message>
    <message>
      <source>A column of times or dates, or one time.</source>
      <translation>Một cột thời gian hoặc ngày, hoặc một thời điểm.</translation>
    </message>
    <message>
      <source>A column of times or of dates.</source>
      <translation>Một cột thời gian hoặc ngày.</translation>
    </message>
    <message>
      <source>A column, a number, a parameter or an expression.</source>
      <translation>Một cột, một số, một tham số hoặc một biểu thức.</translation>
    </message>
    <message>
      <source>A comma is not expected here. Write decimals with a point, as in 0.5.</source>
      <translation>Dấu phẩy không hợp lệ ở đây. Hãy viết số thập phân bằng dấu chấm, như 0.5.</translation>
    </message>
    <message>
      <source>A constant that the strategy sets to 1. Multiply the treatment’s cost by it.</source>
      <translation>Hằng số mà chiến lược đặt bằng 1. Hãy nhân chi phí điều trị với nó.</translation>
    </message>
    <message>
      <source>A constraint compares parameters, as in “a &lt; b”.</source>
      <translation>Ràng buộc là phép so sánh các tham số, như “a &lt; b”.</translation>
    </message>
    <message>
      <source>A copy of every state for each level, such as each age group.</source>
      <translation>Mỗi mức có một bản sao của mọi trạng thái, như từng nhóm tuổi.</translation>
    </message>
    <message>
      <source>A cost of setting up is for the whole population, and is not multiplied.</source>
      <translation>Chi phí thiết lập tính cho toàn bộ dân số và không được nhân lên.</translation>
    </message>
    <message>
      <source>A count (Poisson)</source>
      <translation>Số đếm (Poisson)</translation>
    </message>
    <message>
      <source>A count with extra scatter (negative binomial)</source>
      <translation>Số đếm quá phân tán (nhị thức âm)</translation>
    </message>
    <message>
      <source>A cut at {cutoff} must leave at least {least} times before it, and one after it.</source>
      <translation>Điểm cắt tại {cutoff} phải để lại ít nhất {least} thời điểm trước nó và một thời điểm sau nó.</translation>
    </message>
    <message>
      <source>A cycle is</source>
      <translation>Một chu kỳ là</translation>
    </message>
    <message>
      <source>A decision needs two or more strategies. The first is the comparator.</source>
      <translation>Một quyết định cần ít nhất hai chiến lược. Chiến lược đầu tiên là đối chứng.</translation>
    </message>
    <message>
      <source>A decision tree</source>
      <translation>Cây quyết định</translation>
    </message>
    <message>
      <source>A decision tree: a patient may have appendicitis. Should we wait, scan first, or operate at once? There is nothing to calibrate, so go straight to the Decide page. The tree is on the Model page. Every number and every source is made up.</source>
      <translation>Một cây quyết định: bệnh nhân có thể bị viêm ruột thừa. Nên chờ, chụp chiếu trước, hay mổ ngay? Không có gì để hiệu chỉnh, nên hãy vào thẳng trang Quyết định. Cây nằm ở trang Mô hình. Mọi con số và mọi nguồn đều là giả định.</translation>
    </message>
    <message>
      <source>A decline from a known time</source>
      <translation>Giảm dần từ thời điểm đã biết</translation>
    </message>
    <message>
      <source>A decline from an estimated time</source>
      <translation>Giảm dần từ thời điểm ước lượng</translation>
    </message>
    <message>
      <source>A delay cannot be negative: choose a distribution such as gamma or lognormal.</source>
      <translation>Độ trễ không thể âm: hãy chọn phân phối như gamma hoặc lognormal.</translation>
    </message>
    <message>
      <source>A difference equation: a fish stock grows logistically from year to year, less the catch. A yearly survey follows it down and up again. What catch could it sustain? The data are simulated, from the values marked as the truth.</source>
      <translation>Phương trình sai phân: trữ lượng cá tăng theo logistic qua từng năm, trừ đi sản lượng đánh bắt. Khảo sát hằng năm theo dõi nó giảm rồi tăng lại. Sản lượng nào là bền vững? Dữ liệu được mô phỏng từ các giá trị đánh dấu là giá trị thật.</translation>
    </message>
    <message>
      <source>A dirichlet prior needs two or more numbers, and “names” with one name for each.</source>
      <translation>Tiên nghiệm dirichlet cần ít nhất hai số, và “names” với một tên cho mỗi số.</translation>
    </message>
    <message>
      <source>A dirichlet prior takes only “names”: its probabilities have no bounds or start.</source>
      <translation>Tiên nghiệm dirichlet chỉ nhận “names”: các xác suất của nó không có biên hay điểm xuất phát.</translation>
    </message>
    <message>
      <source>A discount rate is a yearly share below 1: write 0.03 for 3%.</source>
      <translation>Tỷ lệ chiết khấu là tỷ lệ hằng năm nhỏ hơn 1: viết 0.03 cho 3%.</translation>
    </message>
    <message>
      <source>A distribution is needed here, such as “normal(0, 1)”.</source>
      <translation>Ở đây cần một phân phối, như “normal(0, 1)”.</translation>
    </message>
    <message>
      <source>A drug by injection</source>
      <translation>Thuốc tiêm</translation>
    </message>
    <message>
      <source>A drug by injection, two compartments</source>
      <translation>Thuốc tiêm, hai ngăn</translation>
    </message>
    <message>
      <source>A drug taken by mouth</source>
      <translation>Thuốc uống</translation>
    </message>
    <message>
      <source>A fall in contacts</source>
      <translation>Mức giảm tiếp xúc</translation>
    </message>
    <message>
      <source>A few draws carry very large weights (Pareto k is {k:.2f}), so part of the posterior has probably been missed.</source>
      <translation>Một vài mẫu có trọng số rất lớn (k Pareto là {k:.2f}), nên có lẽ đã bỏ sót một phần hậu nghiệm.</translation>
    </message>
    <message>
      <source>A field is still empty.</source>
      <translation>Vẫn còn một ô trống.</translation>
    </message>
    <message>
      <source>A file and a function in it, which takes a table of parameter sets.</source>
      <translation>Một tệp và một hàm trong đó, nhận vào bảng các bộ tham số.</translation>
    </message>
    <message>
      <source>A fishery</source>
      <translation>Một ngư trường</translation>
    </message>
    <message>
      <source>A fit needs about {runs} runs: {time} at that pace, or less in batches and on several cores.</source>
      <translation>Một phép khớp cần khoảng {runs} lượt: {time} với tốc độ đó, hoặc ít hơn khi chạy theo lô và trên nhiều lõi.</translation>
    </message>
    <message>
      <source>A fit to an earlier version of the data guided where the method began. It was not used as a prior: all the data were fitted afresh.</source>
      <translation>Kết quả khớp với phiên bản dữ liệu trước đã định hướng điểm bắt đầu của phương pháp. Nó không được dùng làm tiên nghiệm: toàn bộ dữ liệu được khớp lại từ đầu.</translation>
    </message>
    <message>
      <source>A forecast needs the simulator’s outputs at each time up to {until}, and it does not give them. Make it go on that far, and run again.</source>
      <translation>Dự báo cần đầu ra của trình mô phỏng ở mọi thời điểm đến {until}, nhưng nó không cho. Hãy cho nó chạy đến đó, rồi chạy lại.</translation>
    </message>
    <message>
      <source>A forecast of a stochastic model must go on from its present states. {reason}</source>
      <translation>Dự báo của mô hình ngẫu nhiên phải đi tiếp từ các trạng thái hiện tại của nó. {reason}</translation>
    </message>
    <message>
      <source>A full-rank normal has correlations. A mean-field one has none, and is too narrow on a ridge.</source>
      <translation>Phân phối chuẩn hạng đầy đủ có tương quan. Trường trung bình thì không, và quá hẹp trên sống núi.</translation>
    </message>
    <message>
      <source>A half-cycle correction was applied.</source>
      <translation>Đã áp dụng điều chỉnh nửa chu kỳ.</translation>
    </message>
    <message>
      <source>A hazard ratio leaves the rates of the other ways out as they are.</source>
      <translation>Tỷ số nguy cơ tức thời giữ nguyên tốc độ của các lối ra khác.</translation>
    </message>
    <message>
      <source>A jump cannot change “{state}”, whose people have a time in state. Write it as a transition that holds in one cycle, such as “0.3 * (t == 5)”.</source>
      <translation>Bước nhảy không thể thay đổi “{state}”, nơi có tính thời gian ở trạng thái. Hãy viết thành một chuyển tiếp trong một chu kỳ, như “0.3 * (t == 5)”.</translation>
    </message>
    <message>
      <source>A jump falls at time {time:g}, before the model's start. Start the model earlier, or bound the parameter that moves the jump.</source>
      <translation>Một bước nhảy rơi vào thời điểm {time:g}, trước khi mô hình bắt đầu. Hãy cho mô hình bắt đầu sớm hơn, hoặc đặt cận cho tham số làm dịch bước nhảy.</translation>
    </message>
    <message>
      <source>A jump that repeats needs the time between repeats, after “every”.</source>
      <translation>Bước nhảy lặp lại cần khoảng thời gian giữa các lần, sau “mỗi”.</translation>
    </message>
    <message>
      <source>A landmark must be from 0 to the horizon, {horizon:g}.</source>
      <translation>Mốc thời gian phải từ 0 đến hết khung thời gian, {horizon:g}.</translation>
    </message>
    <message>
      <source>A leaf can go on only in a Markov cohort, with one trajectory.</source>
      <translation>Lá chỉ có thể tiếp tục trong thuần tập Markov có một quỹ đạo.</translation>
    </message>
    <message>
      <source>A lesson cannot hold a project with a simulator, since a lesson runs no code. Pack that project into one file instead.</source>
      <translation>Bài học không thể chứa dự án có trình mô phỏng, vì bài học không chạy mã. Hãy đóng gói dự án đó thành một tệp.</translation>
    </message>
    <message>
      <source>A lesson holds at most {steps} steps of {text:,} characters, and {size} MB with its tables.</source>
      <translation>Một bài học chứa tối đa {steps} bước, mỗi bước {text:,} ký tự, và {size} MB kể cả các bảng.</translation>
    </message>
    <message>
      <source>A line through 100 points, for a first look at Metropolis chains and at how the intercept and the slope trade off. The data are simulated: y = 5 + x, plus normal noise with an sd of 10.</source>
      <translation>Một đường thẳng qua 100 điểm, để làm quen với chuỗi Metropolis và sự bù trừ giữa hệ số chặn và độ dốc. Dữ liệu mô phỏng: y = 5 + x, cộng nhiễu chuẩn có độ lệch chuẩn 10.</translation>
    </message>
    <message>
      <source>A measurement (normal)</source>
      <translation>Số đo (chuẩn)</translation>
    </message>
    <message>
      <source>A measurement with outliers (Student's t)</source>
      <translation>Số đo có giá trị ngoại lai (t Student)</translation>
    </message>
    <message>
      <source>A missing value</source>
      <translation>Giá trị thiếu</translation>
    </message>
    <message>
      <source>A mode near {where} seems to hold about {share:.1%} of the posterior, and the run did not go there often enough to weigh it.</source>
      <translation>Một mode gần {where} dường như chiếm khoảng {share:.1%} hậu nghiệm, mà lần chạy không đến đó đủ nhiều để đo tỷ trọng.</translation>
    </message>
    <message>
      <source>A model that you already have, in R, Python or any other language.</source>
      <translation>Mô hình bạn đã có, bằng R, Python hay ngôn ngữ khác.</translation>
    </message>
    <message>
      <source>A multivariate normal prior needs two or more means, and “names” with a new name for each.</source>
      <translation>Tiên nghiệm chuẩn đa biến cần ít nhất hai trung bình, và “names” với một tên mới cho mỗi cái.</translation>
    </message>
    <message>
      <source>A multivariate normal prior takes no bounds, start or truth.</source>
      <translation>Tiên nghiệm chuẩn đa biến không nhận cận, giá trị khởi đầu hay giá trị thật.</translation>
    </message>
    <message>
      <source>A name starts with a letter, and has only letters, digits, _ and points.</source>
      <translation>Tên bắt đầu bằng chữ cái và chỉ gồm chữ cái, chữ số, _ và dấu chấm.</translation>
    </message>
    <message>
      <source>A new cancer drug</source>
      <translation>Một thuốc ung thư mới</translation>
    </message>
    <message>
      <source>A new one</source>
      <translation>Tạo mới</translation>
    </message>
    <message>
      <source>A number of patients or events must be whole, and from 0 to {most:,}, unlike {value:g}.</source>
      <translation>Số bệnh nhân hoặc biến cố phải là số nguyên từ 0 đến {most:,}, không phải {value:g}.</translation>
    </message>
    <message>
      <source>A number of people cannot be negative.</source>
      <translation>Số người không thể âm.</translation>
    </message>
    <message>
      <source>A number or a parameter that multiplies the model's output.</source>
      <translation>Một số hoặc tham số nhân vào đầu ra của mô hình.</translation>
    </message>
    <message>
      <source>A number or, if it is uncertain, a range such as 4-6.</source>
      <translation>Một số hoặc, nếu chưa chắc chắn, một khoảng như 4-6.</translation>
    </message>
    <message>
      <source>A number, or the column that holds it for each of several surveys.</source>
      <translation>Một số, hoặc cột chứa năm của từng cuộc điều tra.</translation>
    </message>
    <message>
      <source>A one-off amount, such as an operation at the start. It is not discounted.</source>
      <translation>Khoản một lần, như ca mổ lúc đầu. Không được chiết khấu.</translation>
    </message>
    <message>
      <source>A packed project holds at most {limit:,} MB, and this has {size:,} MB. Leave out some runs.</source>
      <translation>Dự án đóng gói chứa tối đa {limit:,} MB, mà dự án này có {size:,} MB. Hãy bỏ bớt một số lần chạy.</translation>
    </message>
    <message>
      <source>A packed project holds at most {limit:,} files, and this has {count:,}. Leave out some runs.</source>
      <translation>Dự án đóng gói chứa tối đa {limit:,} tệp, mà dự án này có {count:,}. Hãy bỏ bớt một số lần chạy.</translation>
    </message>
    <message>
      <source>A panel for each group</source>
      <translation>Mỗi nhóm một khung</translation>
    </message>
    <message>
      <source>A parameter set that takes longer than this counts as failed.</source>
      <translation>Bộ tham số nào chạy lâu hơn mức này được tính là thất bại.</translation>
    </message>
    <message>
      <source>A parameter sets where the walk “{name}” is read, so its length cannot be worked out. Give it “from” and “until”.</source>
      <translation>Một tham số quyết định nơi đọc bước ngẫu nhiên “{name}”, nên không thể suy ra độ dài của nó. Hãy đặt “from” và “until”.</translation>
    </message>
    <message>
      <source>A parameter sets where the walk “{name}” is read, so its length cannot be worked out. Give its first and last knots, on the tab “Equations”.</source>
      <translation>Một tham số quyết định nơi đọc bước ngẫu nhiên “{name}”, nên không thể suy ra độ dài của nó. Hãy cho nút đầu và nút cuối, ở thẻ “Phương trình”.</translation>
    </message>
    <message>
      <source>A particle filter needs stochastic dynamics that a fitted target reads.</source>
      <translation>Bộ lọc hạt cần động lực ngẫu nhiên mà một mục tiêu được khớp đọc tới.</translation>
    </message>
    <message>
      <source>A particle took more than {most:,} events after time {time:g} without reaching the next observation. Give the dynamics a step, which moves any number of individuals at once.</source>
      <translation>Một hạt đã qua hơn {most:,} sự kiện sau thời điểm {time:g} mà chưa tới quan sát kế tiếp. Hãy cho động lực một bước, để chuyển bao nhiêu cá thể cùng lúc cũng được.</translation>
    </message>
    <message>
      <source>A plausible range, passed or failed</source>
      <translation>Phạm vi hợp lý, đạt hoặc không</translation>
    </message>
    <message>
      <source>A positive amount (gamma)</source>
      <translation>Lượng dương (gamma)</translation>
    </message>
    <message>
      <source>A positive is</source>
      <translation>Dương tính là</translation>
    </message>
    <message>
      <source>A positive measurement (log-normal)</source>
      <translation>Số đo dương (log-chuẩn)</translation>
    </message>
    <message>
      <source>A power law</source>
      <translation>Hàm lũy thừa</translation>
    </message>
    <message>
      <source>A prior must be continuous, and {name} is a distribution of counts.</source>
      <translation>Tiên nghiệm phải liên tục, còn {name} là phân phối của số đếm.</translation>
    </message>
    <message>
      <source>A prior, a bound or the target’s error may be too narrow, or the targets may conflict.</source>
      <translation>Có thể một tiên nghiệm, một cận hoặc sai số của mục tiêu quá hẹp, hoặc các mục tiêu mâu thuẫn nhau.</translation>
    </message>
    <message>
      <source>A probability for one cycle, a rate per unit of time, or a probability over another period. The last two are converted together with the state’s other exits, as competing risks.</source>
      <translation>Xác suất trong một chu kỳ, tốc độ theo đơn vị thời gian, hoặc xác suất trong một khoảng khác. Hai loại sau được quy đổi cùng các lối ra khác của trạng thái, như các nguy cơ cạnh tranh.</translation>
    </message>
    <message>
      <source>A program reads parameter sets from one CSV file, and writes its outputs to another.</source>
      <translation>Một chương trình đọc các bộ tham số từ một tệp CSV và ghi đầu ra vào tệp khác.</translation>
    </message>
    <message>
      <source>A quotation mark in the command is not closed.</source>
      <translation>Một dấu nháy trong lệnh chưa được đóng.</translation>
    </message>
    <message>
      <source>A quotation mark is opened but not closed.</source>
      <translation>Một dấu nháy đã mở nhưng chưa đóng.</translation>
    </message>
    <message>
      <source>A quotation mark on line {line} of “{file}” is not closed where its cell ends.</source>
      <translation>Một dấu nháy ở dòng {line} của “{file}” không được đóng ở cuối ô.</translation>
    </message>
    <message>
      <source>A random walk</source>
      <translation>Bước ngẫu nhiên</translation>
    </message>
    <message>
      <source>A rate is negative or not a number at time {time:g}.</source>
      <translation>Một tốc độ bị âm hoặc không phải là số tại thời điểm {time:g}.</translation>
    </message>
    <message>
      <source>A ratio or a length of time cannot be negative.</source>
      <translation>Tỷ số hoặc khoảng thời gian không thể âm.</translation>
    </message>
    <message>
      <source>A ratio that wanes goes to 1 in a straight line.</source>
      <translation>Tỷ số giảm dần tác dụng sẽ tiến về 1 theo đường thẳng.</translation>
    </message>
    <message>
      <source>A rise in contacts</source>
      <translation>Mức tăng tiếp xúc</translation>
    </message>
    <message>
      <source>A row names a level that is missing or unknown.</source>
      <translation>Một hàng nêu mức bị thiếu hoặc không xác định.</translation>
    </message>
    <message>
      <source>A run can only be continued with the same family and parameters. Start a new run.</source>
      <translation>Chỉ có thể tiếp tục lần chạy với cùng họ và tham số. Hãy bắt đầu lần chạy mới.</translation>
    </message>
    <message>
      <source>A run can only be continued with the same method, model and number of chains. Start a new run.</source>
      <translation>Chỉ chạy tiếp được với cùng phương pháp, mô hình và số chuỗi. Hãy bắt đầu lần chạy mới.</translation>
    </message>
    <message>
      <source>A run can only be continued with the same number of particles. Start a new run.</source>
      <translation>Chỉ có thể tiếp tục lần chạy với cùng số hạt. Hãy bắt đầu lần chạy mới.</translation>
    </message>
    <message>
      <source>A run for each</source>
      <translation>Chạy riêng cho mỗi</translation>
    </message>
    <message>
      <source>A run of this project was interrupted before its end.</source>
      <translation>Một lần chạy của dự án này bị gián đoạn trước khi xong.</translation>
    </message>
    <message>
      <source>A run of {old} cannot be continued by {new}. Start a new run.</source>
      <translation>Lần chạy của {old} không thể chạy tiếp bằng {new}. Hãy bắt đầu lần chạy mới.</translation>
    </message>
    <message>
      <source>A running total is fitted by its increase from each row to the next.</source>
      <translation>Tổng tích lũy được khớp theo mức tăng từ hàng này sang hàng kế.</translation>
    </message>
    <message>
      <source>A search needs a range for every parameter. Give {names} a prior, or both a lower and an upper bound.</source>
      <translation>Dò tìm cần phạm vi cho mọi tham số. Hãy cho {names} một tiên nghiệm, hoặc cả biên dưới và biên trên.</translation>
    </message>
    <message>
      <source>A seasonal wave</source>
      <translation>Sóng theo mùa</translation>
    </message>
    <message>
      <source>A second column to fit, from which the share who die is estimated.</source>
      <translation>Cột thứ hai để khớp, từ đó ước lượng tỷ lệ tử vong.</translation>
    </message>
    <message>
      <source>A setting is for the column “{column}”, which “{file}” does not have. {hint}</source>
      <translation>Có thiết lập cho cột “{column}”, nhưng “{file}” không có cột này. {hint}</translation>
    </message>
    <message>
      <source>A share such as 0.95 or, if it is uncertain, a range such as 0.9-0.98.</source>
      <translation>Một tỷ lệ như 0.95 hoặc, nếu chưa chắc chắn, một khoảng như 0.9-0.98.</translation>
    </message>
    <message>
      <source>A simulator needs either a “Command” or a “Function”, and not both.</source>
      <translation>Trình mô phỏng cần “Lệnh” hoặc “Hàm”, không phải cả hai.</translation>
    </message>
    <message>
      <source>A simulator needs either “command” or “function”, and not both.</source>
      <translation>Trình mô phỏng cần “command” hoặc “function”, không dùng cả hai.</translation>
    </message>
    <message>
      <source>A spline</source>
      <translation>Đường spline</translation>
    </message>
    <message>
      <source>A spline has from {least} to {most} knots.</source>
      <translation>Một spline có từ {least} đến {most} nút.</translation>
    </message>
    <message>
      <source>A spline of “{column}” has a whole number of knots, from 2 to {most}.</source>
      <translation>Số nút của spline theo “{column}” là số nguyên, từ 2 đến {most}.</translation>
    </message>
    <message>
      <source>A spline’s knots are times above 0, and not their logs, in increasing order.</source>
      <translation>Các nút của spline là thời gian lớn hơn 0, không phải log của chúng, theo thứ tự tăng dần.</translation>
    </message>
    <message>
      <source>A spline’s knots must increase, but {later:g} comes after {earlier:g}.</source>
      <translation>Các nút của spline phải tăng dần, nhưng {later:g} lại đứng sau {earlier:g}.</translation>
    </message>
    <message>
      <source>A square is the choice, a circle is chance, and a triangle is an end.</source>
      <translation>Hình vuông là lựa chọn, hình tròn là may rủi, và tam giác là điểm kết thúc.</translation>
    </message>
    <message>
      <source>A step at a known time</source>
      <translation>Bậc thang tại thời điểm đã biết</translation>
    </message>
    <message>
      <source>A step at an estimated time</source>
      <translation>Bậc thang tại thời điểm ước lượng</translation>
    </message>
    <message>
      <source>A stochastic epidemic among 300 people, in which chance matters. A particle filter estimates its likelihood, and particle MCMC gives the exact posterior. The data are simulated, from the values marked as the truth.</source>
      <translation>Một vụ dịch ngẫu nhiên trong 300 người, nơi may rủi có vai trò. Bộ lọc hạt ước lượng hàm hợp lý, và MCMC hạt cho phân phối hậu nghiệm chính xác. Dữ liệu được mô phỏng từ các giá trị được đánh dấu là giá trị thật.</translation>
    </message>
    <message>
      <source>A stochastic model has only arrows. Remove the extra rate of “{state}” first.</source>
      <translation>Mô hình ngẫu nhiên chỉ có mũi tên. Hãy xóa tốc độ bổ sung của “{state}” trước.</translation>
    </message>
    <message>
      <source>A straight line</source>
      <translation>Đường thẳng</translation>
    </message>
    <message>
      <source>A study needs a whole number of people, from {least} to {most:,}.</source>
      <translation>Nghiên cứu cần số người là số nguyên, từ {least} đến {most:,}.</translation>
    </message>
    <message>
      <source>A surface with one high peak among dozens of lower ones. See a local method settle on the wrong one, and a global one find the top, at (0, 0). There are no data: the log density is Ackley's test function, turned over and scaled.</source>
      <translation>Một mặt có một đỉnh cao giữa hàng chục đỉnh thấp hơn. Xem phương pháp cục bộ dừng ở đỉnh sai, còn phương pháp toàn cục tìm ra đỉnh cao nhất tại (0, 0). Không có dữ liệu: log mật độ là hàm thử Ackley được lật ngược và co giãn.</translation>
    </message>
    <message>
      <source>A table as a function, such as death_rate(50 + t) from a life table.</source>
      <translation>Bảng dùng như một hàm, như death_rate(50 + t) từ bảng sống.</translation>
    </message>
    <message>
      <source>A table needs at least one column. Remove the table instead.</source>
      <translation>Bảng cần ít nhất một cột. Hãy xóa cả bảng.</translation>
    </message>
    <message>
      <source>A table, or a published figure that you type in.</source>
      <translation>Một bảng, hoặc số liệu đã công bố do bạn nhập.</translation>
    </message>
    <message>
      <source>A target is what the model should agree with: a column of data, or a published figure.</source>
      <translation>Mục tiêu là điều mô hình cần phù hợp: một cột dữ liệu hoặc một số liệu đã công bố.</translation>
    </message>
    <message>
      <source>A target needs either “model” or “log_likelihood”, and not both.</source>
      <translation>Mục tiêu cần “model” hoặc “log_likelihood”, không dùng cả hai.</translation>
    </message>
    <message>
      <source>A target needs one “Formula”: a distribution or a log-likelihood, and not both.</source>
      <translation>Mỗi mục tiêu cần một “Công thức”: phân phối hoặc log hợp lý, không phải cả hai.</translation>
    </message>
    <message>
      <source>A target of over {rows:,} rows was checked on a random sample of them.</source>
      <translation>Mục tiêu có hơn {rows:,} hàng được kiểm tra trên một mẫu ngẫu nhiên các hàng.</translation>
    </message>
    <message>
      <source>A target's “by” applies only to a multinomial, a running total or “previous”.</source>
      <translation>“by” của mục tiêu chỉ áp dụng cho phân phối đa thức, số cộng dồn hoặc “previous”.</translation>
    </message>
    <message>
      <source>A time or a date, which may be after the data.</source>
      <translation>Một thời điểm hoặc một ngày, có thể sau dữ liệu.</translation>
    </message>
    <message>
      <source>A time to an event ({family})</source>
      <translation>Thời gian đến biến cố ({family})</translation>
    </message>
    <message>
      <source>A time, several with commas between them, or a column of the table below.</source>
      <translation>Một thời điểm, nhiều thời điểm cách nhau bằng dấu phẩy, hoặc một cột của bảng bên dưới.</translation>
    </message>
    <message>
      <source>A time. For each person’s entry into Sick, write t - time_in('Sick').</source>
      <translation>Một thời điểm. Với lúc mỗi người vào Sick, hãy viết t - time_in('Sick').</translation>
    </message>
    <message>
      <source>A transition needs a state at both ends.</source>
      <translation>Một chuyển tiếp cần có trạng thái ở cả hai đầu.</translation>
    </message>
    <message>
      <source>A two-way map needs two different inputs.</source>
      <translation>Bản đồ hai chiều cần hai đầu vào khác nhau.</translation>
    </message>
    <message>
      <source>A walk's first value and sd cannot depend on a walk.</source>
      <translation>Giá trị đầu và độ lệch chuẩn của một bước ngẫu nhiên không thể phụ thuộc vào một bước ngẫu nhiên.</translation>
    </message>
    <message>
      <source>A wave’s period</source>
      <translation>Chu kỳ của sóng</translation>
    </message>
    <message>
      <source>A wave’s period must be above 0.</source>
      <translation>Chu kỳ của sóng phải lớn hơn 0.</translation>
    </message>
    <message>
      <source>A weight says how many times its row counts, so it is a whole number, 0 or more, and not {value:g}. For rows of unequal precision, give each its own sd.</source>
      <translation>Trọng số cho biết hàng của nó được tính bao nhiêu lần, nên phải là số nguyên từ 0 trở lên, chứ không phải {value:g}. Với các hàng có độ chính xác khác nhau, hãy cho mỗi hàng một sd riêng.</translation>
    </message>
    <message>
      <source>A width near 100% of the prior’s means that the data said little.</source>
      <translation>Độ rộng gần 100% của tiên nghiệm nghĩa là dữ liệu cho biết rất ít.</translation>
    </message>
    <message>
      <source>A worker that has just joined does not have Calibrant {version}. Install it there.</source>
      <translation>Một máy vừa tham gia không có Calibrant {version}. Hãy cài đặt trên máy đó.</translation>
    </message>
    <message>
      <source>A year holds {year:g} of this model’s units of time, so “discount = {rate}” can be read in two ways. For a yearly rate, write: {yearly}. For a rate for each unit of time, write: {each}.</source>
      <translation>Một năm có {year:g} đơn vị thời gian của mô hình này, nên “discount = {rate}” có thể hiểu theo hai cách. Với tỷ lệ hằng năm, hãy viết: {yearly}. Với tỷ lệ cho mỗi đơn vị thời gian, hãy viết: {each}.</translation>
    </message>
    <message>
      <source>A year must hold a positive number of the model’s units of time, such as 12 for months.</source>
      <translation>Một năm phải gồm một số dương đơn vị thời gian của mô hình, như 12 nếu tính theo tháng.</translation>
    </message>
    <message>
      <source>A {name} distribution has no quantile at {value:g}: its values lie strictly between {lower:g} and {upper:g}.</source>
      <translation>Phân phối {name} không có phân vị tại {value:g}: các giá trị của nó nằm hẳn giữa {lower:g} và {upper:g}.</translation>
    </message>
    <message>
      <source>ABC</source>
      <translation>ABC</translation>
    </message>
    <message>
      <source>ABC compares simulated data with the targets, and a log_likelihood cannot be simulated.</source>
      <translation>ABC so sánh dữ liệu mô phỏng với mục tiêu, mà log_likelihood thì không mô phỏng được.</translation>
    </message>
    <message>
      <source>ABC kept the {kept:,} closest of {simulations:,} simulations, within a distance of {tolerance:.3g}. The result is an approximation, usually somewhat wider than the posterior.</source>
      <translation>ABC giữ {kept:,} mô phỏng gần nhất trong {simulations:,}, trong khoảng cách {tolerance:.3g}. Kết quả là xấp xỉ, thường rộng hơn hậu nghiệm đôi chút.</translation>
    </message>
    <message>
      <source>ABC needs at least one target to compare simulations with.</source>
      <translation>ABC cần ít nhất một mục tiêu để so sánh các mô phỏng.</translation>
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
      <translation>Không so sánh được AIC, LOO và hợp lý biên</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Thông tin</translation>
    </message>
    <message>
      <source>About Calibrant</source>
      <translation>Giới thiệu Calibrant</translation>
    </message>
    <message>
      <source>Above 0</source>
      <translation>Lớn hơn 0</translation>
    </message>
    <message>
      <source>Acceptability</source>
      <translation>Khả năng chấp nhận</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>Trục ngang</translation>
    </message>
    <message>
      <source>Acts on</source>
      <translation>Tác động lên</translation>
    </message>
    <message>
      <source>Add a &amp;table…</source>
      <translation>Thêm &amp;bảng…</translation>
    </message>
    <message>
      <source>Add a branch</source>
      <translation>Thêm nhánh</translation>
    </message>
    <message>
      <source>Add a change</source>
      <translation>Thêm thay đổi</translation>
    </message>
    <message>
      <source>Add a constant</source>
      <translation>Thêm hằng số</translation>
    </message>
    <message>
      <source>Add a constraint</source>
      <translation>Thêm ràng buộc</translation>
    </message>
    <message>
      <source>Add a flow or a quantity</source>
      <translation>Thêm dòng hoặc đại lượng</translation>
    </message>
    <message>
      <source>Add a group</source>
      <translation>Thêm nhóm</translation>
    </message>
    <message>
      <source>Add a jump</source>
      <translation>Thêm bước nhảy</translation>
    </message>
    <message>
      <source>Add a life table on the Data page first.</source>
      <translation>Hãy thêm bảng sống ở trang Dữ liệu trước.</translation>
    </message>
    <message>
      <source>Add a parameter</source>
      <translation>Thêm tham số</translation>
    </message>
    <message>
      <source>Add a probability</source>
      <translation>Thêm một xác suất</translation>
    </message>
    <message>
      <source>Add a projection</source>
      <translation>Thêm dự phóng</translation>
    </message>
    <message>
      <source>Add a scenario</source>
      <translation>Thêm kịch bản</translation>
    </message>
    <message>
      <source>Add a scenario analysis</source>
      <translation>Thêm phân tích kịch bản</translation>
    </message>
    <message>
      <source>Add a series</source>
      <translation>Thêm dãy số liệu</translation>
    </message>
    <message>
      <source>Add a state</source>
      <translation>Thêm trạng thái</translation>
    </message>
    <message>
      <source>Add a strategy</source>
      <translation>Thêm chiến lược</translation>
    </message>
    <message>
      <source>Add a study</source>
      <translation>Thêm nghiên cứu</translation>
    </message>
    <message>
      <source>Add a study under Research to see what it would be worth.</source>
      <translation>Thêm một nghiên cứu ở thẻ Nghiên cứu thêm để xem giá trị của nó.</translation>
    </message>
    <message>
      <source>Add a subgroup</source>
      <translation>Thêm phân nhóm</translation>
    </message>
    <message>
      <source>Add a target from a table</source>
      <translation>Thêm mục tiêu từ bảng</translation>
    </message>
    <message>
      <source>Add a target with data at two or more times first, so that it is known which times matter.</source>
      <translation>Hãy thêm một mục tiêu có dữ liệu ở ít nhất hai thời điểm trước, để biết khoảng thời gian nào cần xét.</translation>
    </message>
    <message>
      <source>Add a target, and the model is drawn here over its data.</source>
      <translation>Thêm một mục tiêu, mô hình sẽ được vẽ ở đây trên dữ liệu của nó.</translation>
    </message>
    <message>
      <source>Add a treatment effect</source>
      <translation>Thêm hiệu quả điều trị</translation>
    </message>
    <message>
      <source>Add a treatment effect under {name}</source>
      <translation>Thêm hiệu quả điều trị cho {name}</translation>
    </message>
    <message>
      <source>Add an arrow</source>
      <translation>Thêm mũi tên</translation>
    </message>
    <message>
      <source>Add an endpoint</source>
      <translation>Thêm tiêu chí</translation>
    </message>
    <message>
      <source>Add an equation</source>
      <translation>Thêm phương trình</translation>
    </message>
    <message>
      <source>Add an input</source>
      <translation>Thêm đầu vào</translation>
    </message>
    <message>
      <source>Add correlated inputs</source>
      <translation>Thêm đầu vào tương quan</translation>
    </message>
    <message>
      <source>Add correlated parameters</source>
      <translation>Thêm tham số tương quan</translation>
    </message>
    <message>
      <source>Add costs and effects</source>
      <translation>Thêm chi phí và hiệu quả</translation>
    </message>
    <message>
      <source>Add each target's error to the simulated data. Turn it off only to see what then goes wrong.</source>
      <translation>Thêm sai số của từng mục tiêu vào dữ liệu mô phỏng. Chỉ tắt để xem khi đó sai ở đâu.</translation>
    </message>
    <message>
      <source>Add it on the Data page, with a row for each age.</source>
      <translation>Hãy thêm nó ở trang Dữ liệu, mỗi tuổi một hàng.</translation>
    </message>
    <message>
      <source>Add noise to a rate</source>
      <translation>Thêm nhiễu vào một tốc độ</translation>
    </message>
    <message>
      <source>Add probabilities that add up to 1</source>
      <translation>Thêm các xác suất có tổng 1</translation>
    </message>
    <message>
      <source>Add the first state.</source>
      <translation>Hãy thêm trạng thái đầu tiên.</translation>
    </message>
    <message>
      <source>Add the missing strategies</source>
      <translation>Thêm các chiến lược còn thiếu</translation>
    </message>
    <message>
      <source>Add the table of patients</source>
      <translation>Thêm bảng bệnh nhân</translation>
    </message>
    <message>
      <source>Add this scenario</source>
      <translation>Thêm kịch bản này</translation>
    </message>
    <message>
      <source>Add to</source>
      <translation>Cộng vào</translation>
    </message>
    <message>
      <source>Add to the group</source>
      <translation>Thêm vào nhóm</translation>
    </message>
    <message>
      <source>Add to the table</source>
      <translation>Thêm vào bảng</translation>
    </message>
    <message>
      <source>Add up rows with the same</source>
      <translation>Cộng các hàng có cùng</translation>
    </message>
    <message>
      <source>Add up the rows with the same “{column}”</source>
      <translation>Cộng các hàng có cùng “{column}”</translation>
    </message>
    <message>
      <source>Added amounts are against “{comparator}”.</source>
      <translation>Các khoản tăng thêm là so với “{comparator}”.</translation>
    </message>
    <message>
      <source>Added by {strategy}</source>
      <translation>Tăng thêm do {strategy}</translation>
    </message>
    <message>
      <source>Added cost</source>
      <translation>Chi phí tăng thêm</translation>
    </message>
    <message>
      <source>Added effect</source>
      <translation>Hiệu quả tăng thêm</translation>
    </message>
    <message>
      <source>Added net benefit</source>
      <translation>Lợi ích ròng tăng thêm</translation>
    </message>
    <message>
      <source>Added to the first row with the same “{column}”.</source>
      <translation>Đã cộng vào hàng đầu tiên có cùng “{column}”.</translation>
    </message>
    <message>
      <source>Adds draws from one wide normal around the posterior each round. It can go on from SIR or a search.</source>
      <translation>Mỗi vòng thêm mẫu từ một phân phối chuẩn rộng bao quanh hậu nghiệm. Có thể chạy tiếp từ SIR hoặc dò tìm.</translation>
    </message>
    <message>
      <source>Adds draws round by round where the posterior is least well covered. Best with up to about six parameters.</source>
      <translation>Mỗi vòng thêm mẫu vào nơi hậu nghiệm được phủ kém nhất. Tốt nhất khi có tối đa khoảng sáu tham số.</translation>
    </message>
    <message>
      <source>After dropping the first {burn_in} draws and keeping 1 in {every}, the effective sample size is {after:,.0f}; it was {before:,.0f}.</source>
      <translation>Sau khi bỏ {burn_in} mẫu đầu và giữ 1 trong {every}, cỡ mẫu hiệu dụng là {after:,.0f}; trước đó là {before:,.0f}.</translation>
    </message>
    <message>
      <source>Afterwards we dropped the first {burn_in:,} stored draws of each chain, and kept one in {every:,} of the rest.</source>
      <translation>Sau đó chúng tôi bỏ {burn_in:,} mẫu đã lưu đầu tiên của mỗi chuỗi, và giữ một trong mỗi {every:,} mẫu còn lại.</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>So với</translation>
    </message>
    <message>
      <source>Against the comparator</source>
      <translation>So với đối chứng</translation>
    </message>
    <message>
      <source>Against “{comparator}”, “{strategy}” {cost} and {effect}.</source>
      <translation>So với “{comparator}”, “{strategy}” {cost} và {effect}.</translation>
    </message>
    <message>
      <source>Against “{strategy}”, the next cheaper strategy that is not dominated, it costs {ratio} gained. This is the ratio to compare with the threshold.</source>
      <translation>So với “{strategy}”, chiến lược rẻ hơn liền kề không bị lấn át, chi phí là {ratio} thu được. Đây là tỷ số cần so với ngưỡng.</translation>
    </message>
    <message>
      <source>Age</source>
      <translation>Tuổi</translation>
    </message>
    <message>
      <source>Age at the start</source>
      <translation>Tuổi lúc bắt đầu</translation>
    </message>
    <message>
      <source>Ages are in</source>
      <translation>Tuổi tính bằng</translation>
    </message>
    <message>
      <source>Ages, or bands such as 5-9.</source>
      <translation>Tuổi, hoặc nhóm tuổi như 5-9.</translation>
    </message>
    <message>
      <source>Ahead</source>
      <translation>Tầm dự báo</translation>
    </message>
    <message>
      <source>Alive</source>
      <translation>Còn sống</translation>
    </message>
    <message>
      <source>All parameters</source>
      <translation>Mọi tham số</translation>
    </message>
    <message>
      <source>All subgroups</source>
      <translation>Mọi phân nhóm</translation>
    </message>
    <message>
      <source>All tables as &amp;CSV…</source>
      <translation>Mọi bảng thành &amp;CSV…</translation>
    </message>
    <message>
      <source>All tables as a work&amp;book…</source>
      <translation>Mọi bảng thành &amp;sổ tính…</translation>
    </message>
    <message>
      <source>All tabs</source>
      <translation>Tất cả các thẻ</translation>
    </message>
    <message>
      <source>All that you have set, as it will be saved.</source>
      <translation>Mọi thứ bạn đã đặt, đúng như sẽ được lưu.</translation>
    </message>
    <message>
      <source>All the observations are at the start, so the particles have no course to show.</source>
      <translation>Mọi quan sát đều ở lúc bắt đầu, nên các hạt không có diễn tiến để hiển thị.</translation>
    </message>
    <message>
      <source>Almost no draw from the priors meets the constraints.</source>
      <translation>Hầu như không mẫu nào từ tiên nghiệm thỏa các ràng buộc.</translation>
    </message>
    <message>
      <source>Alone, each group has its own shape. Together, groups differ only by a ratio.</source>
      <translation>Khớp riêng, mỗi nhóm có hình dạng riêng. Khớp chung, các nhóm chỉ khác nhau một tỷ số.</translation>
    </message>
    <message>
      <source>Alphabet</source>
      <translation>Bảng mã</translation>
    </message>
    <message>
      <source>Also give it</source>
      <translation>Truyền thêm</translation>
    </message>
    <message>
      <source>Amount</source>
      <translation>Lượng</translation>
    </message>
    <message>
      <source>Amount per unit of time</source>
      <translation>Lượng mỗi đơn vị thời gian</translation>
    </message>
    <message>
      <source>Amounts</source>
      <translation>Các khoản</translation>
    </message>
    <message>
      <source>An S-shaped (logistic) curve</source>
      <translation>Đường chữ S (logistic)</translation>
    </message>
    <message>
      <source>An SEIR model of daily cases, in which transmission falls on the day that control begins. After the fit, Results has R(t) and a four-week forecast, and Decide has the cases that earlier control would have averted. The data are simulated, from the values marked as the truth.</source>
      <translation>Mô hình SEIR cho số ca hằng ngày, trong đó lây truyền giảm vào ngày bắt đầu kiểm soát. Sau khi khớp, trang Kết quả có R(t) và dự báo bốn tuần, còn trang Quyết định có số ca mà việc kiểm soát sớm hơn đã có thể ngăn được. Dữ liệu được mô phỏng từ các giá trị đánh dấu là thật.</translation>
    </message>
    <message>
      <source>An SEIR model written once and copied for four age groups, which mix by a contact matrix. It is fitted to weekly reported cases, by date, before and after contacts were cut. The data are simulated, from the values marked as the truth. The populations and contacts are made up.</source>
      <translation>Mô hình SEIR viết một lần và nhân bản cho bốn nhóm tuổi, tiếp xúc với nhau theo ma trận tiếp xúc. Mô hình được khớp với số ca báo cáo hằng tuần, theo ngày, trước và sau khi giảm tiếp xúc. Dữ liệu được mô phỏng từ các giá trị đánh dấu là giá trị thật. Dân số và tiếp xúc là giả định.</translation>
    </message>
    <message>
      <source>An SIR epidemic as differential equations, fitted to the number of boys in bed on each of 14 days in 1978, out of 763. What was R0? Counts from the British Medical Journal (1978).</source>
      <translation>Dịch SIR dưới dạng phương trình vi phân, khớp với số nam sinh nằm bệnh trong 14 ngày năm 1978, trên tổng số 763. R0 là bao nhiêu? Số liệu từ British Medical Journal (1978).</translation>
    </message>
    <message>
      <source>An amount that is added to the table’s. More must be better.</source>
      <translation>Một lượng được cộng vào các lượng trong bảng. Càng nhiều phải càng tốt.</translation>
    </message>
    <message>
      <source>An answer, if this is an exercise. It is hidden until asked for.</source>
      <translation>Đáp án, nếu đây là bài tập. Nó được ẩn cho đến khi được yêu cầu.</translation>
    </message>
    <message>
      <source>An approach to a plateau</source>
      <translation>Tiến dần tới mức ổn định</translation>
    </message>
    <message>
      <source>An arrow needs two different ends.</source>
      <translation>Mũi tên cần hai đầu khác nhau.</translation>
    </message>
    <message>
      <source>An arrow’s moves are counted over this time: 7 days gives weekly incidence.</source>
      <translation>Số người đi theo mũi tên được đếm trong khoảng thời gian này: 7 ngày cho số ca mới theo tuần.</translation>
    </message>
    <message>
      <source>An earlier or later date</source>
      <translation>Ngày sớm hơn hoặc muộn hơn</translation>
    </message>
    <message>
      <source>An earlier row has the same “{column}”, and the model was built for one row for each. If the table now has several parts, choose one with “where”.</source>
      <translation>Một hàng trước đó có cùng “{column}”, trong khi mô hình được lập cho mỗi giá trị một hàng. Nếu bảng giờ có nhiều phần, hãy chọn một phần bằng “where”.</translation>
    </message>
    <message>
      <source>An earlier row has the same “{column}”, and the model was built for one row for each. If the table now has several parts, press “More” and choose one under “Use the rows where”.</source>
      <translation>Một hàng trước đó có cùng “{column}”, trong khi mô hình được lập cho mỗi giá trị một hàng. Nếu bảng nay có nhiều phần, hãy nhấn “Thêm” rồi chọn một phần ở “Dùng các hàng có”.</translation>
    </message>
    <message>
      <source>An earlier row is for the same part and the same “{column}”, so this one would be counted twice. Delete one of them or, if both count, remove “unique”.</source>
      <translation>Một hàng trước đó thuộc cùng một phần và có cùng “{column}”, nên hàng này sẽ bị đếm hai lần. Hãy xóa một trong hai hàng hoặc, nếu cả hai đều được tính, hãy bỏ “unique”.</translation>
    </message>
    <message>
      <source>An earlier row is for the same part and the same “{column}”, so this one would be counted twice. Delete one of them, unless both count.</source>
      <translation>Một hàng trước đó thuộc cùng một phần và có cùng “{column}”, nên hàng này sẽ bị đếm hai lần. Hãy xóa một hàng, trừ khi cả hai đều được tính.</translation>
    </message>
    <message>
      <source>An end of the interval of {names} was not found, so the bound is shown in its place. The data may set no limit there, or the likelihood may move in steps, as for an initial count. With priors, particle MCMC serves in both cases.</source>
      <translation>Không tìm thấy một đầu mút của khoảng cho {names}, nên giới hạn được hiển thị thay thế. Dữ liệu có thể không đặt ra giới hạn ở đó, hoặc hàm hợp lý có thể thay đổi theo bậc, như với một số đếm ban đầu. Khi có tiên nghiệm, MCMC hạt dùng được trong cả hai trường hợp.</translation>
    </message>
    <message>
      <source>An epidemic by age group</source>
      <translation>Dịch theo nhóm tuổi</translation>
    </message>
    <message>
      <source>An estimate with its 95% interval</source>
      <translation>Ước lượng kèm khoảng 95%</translation>
    </message>
    <message>
      <source>An exact value, with no error</source>
      <translation>Giá trị chính xác, không có sai số</translation>
    </message>
    <message>
      <source>An exponential has no shape that could differ by “{column}”. Choose another distribution.</source>
      <translation>Phân phối mũ không có hình dạng để thay đổi theo “{column}”. Hãy chọn phân phối khác.</translation>
    </message>
    <message>
      <source>An expression of the parameters</source>
      <translation>Biểu thức của các tham số</translation>
    </message>
    <message>
      <source>An expression, such as {name} &gt; 1</source>
      <translation>Một biểu thức, như {name} &gt; 1</translation>
    </message>
    <message>
      <source>An incremental ICER is against the next cheaper strategy that is not dominated.</source>
      <translation>ICER tăng dần là so với chiến lược rẻ hơn liền kề không bị vượt trội.</translation>
    </message>
    <message>
      <source>An initial value cannot depend on a state. Write it with constants and parameters.</source>
      <translation>Giá trị ban đầu không được phụ thuộc trạng thái. Hãy viết bằng hằng số và tham số.</translation>
    </message>
    <message>
      <source>An operator is missing before “{symbol}”. To multiply, write “*”.</source>
      <translation>Thiếu toán tử trước “{symbol}”. Để nhân, hãy viết “*”.</translation>
    </message>
    <message>
      <source>An optimiser cannot estimate the sd of the walk “{name}”: the best fit has either a flat walk or one that follows every row. Use the automatic method, or fix the sd.</source>
      <translation>Bộ tối ưu không thể ước lượng độ lệch chuẩn của bước ngẫu nhiên “{name}”: nghiệm khớp nhất hoặc phẳng, hoặc bám theo từng hàng. Hãy dùng phương pháp tự động, hoặc cố định độ lệch chuẩn.</translation>
    </message>
    <message>
      <source>An optimiser gives only an estimate, so the same likelihood was sampled, with the priors where there are any. The results are means over {draws:,} of those draws, which all strategies share.</source>
      <translation>Bộ tối ưu chỉ cho một ước lượng, nên chính hàm hợp lý đó đã được lấy mẫu, cùng với các tiên nghiệm nếu có. Kết quả là trung bình trên {draws:,} mẫu đó, dùng chung cho mọi chiến lược.</translation>
    </message>
    <message>
      <source>An outbreak and its control (SIR, SEIR, SIS), tuberculosis, or a drug in the body.</source>
      <translation>Một vụ dịch và việc kiểm soát (SIR, SEIR, SIS), bệnh lao, hoặc thuốc trong cơ thể.</translation>
    </message>
    <message>
      <source>An outbreak brought under control</source>
      <translation>Một vụ dịch được kiểm soát</translation>
    </message>
    <message>
      <source>An outbreak in a village</source>
      <translation>Ổ dịch trong một ngôi làng</translation>
    </message>
    <message>
      <source>An uptake for each year needs the number of people who begin in each year.</source>
      <translation>Tỷ lệ sử dụng từng năm cần số người bắt đầu trong mỗi năm.</translation>
    </message>
    <message>
      <source>An uptake is a share between 0 and 1: write 0.25 for 25%.</source>
      <translation>Tỷ lệ sử dụng nằm giữa 0 và 1: viết 0.25 cho 25%.</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Phân tích</translation>
    </message>
    <message>
      <source>Another arrow</source>
      <translation>Mũi tên khác</translation>
    </message>
    <message>
      <source>Another optimum fits almost as well, {drop:.3g} lower, at {place}. The data do not rule it out, and the intervals do not cover it.</source>
      <translation>Một điểm tối ưu khác khớp gần tốt bằng, thấp hơn {drop:.3g}, tại {place}. Dữ liệu không loại trừ nó, và các khoảng không bao gồm nó.</translation>
    </message>
    <message>
      <source>Another pass</source>
      <translation>Lượt khác</translation>
    </message>
    <message>
      <source>Another prior</source>
      <translation>Tiên nghiệm khác</translation>
    </message>
    <message>
      <source>Another row has the same “{column}”, so it is unclear which row comes before which. If the table holds several series, name the column that tells them apart in “by”, or choose one with “where”.</source>
      <translation>Một hàng khác có cùng “{column}”, nên không rõ hàng nào đứng trước. Nếu bảng có nhiều dãy, hãy ghi vào “by” cột phân biệt chúng, hoặc chọn một dãy bằng “where”.</translation>
    </message>
    <message>
      <source>Another row has the same “{column}”, so it is unclear which row comes before which. If the table holds several series, press “More” and use “Separate samples” or “Use the rows where”.</source>
      <translation>Một hàng khác có cùng “{column}”, nên không rõ hàng nào đứng trước. Nếu bảng có nhiều chuỗi, hãy nhấn “Thêm” rồi dùng “Các mẫu riêng” hoặc “Dùng các hàng có”.</translation>
    </message>
    <message>
      <source>Another run is under way. Stop it first.</source>
      <translation>Một lần chạy khác đang diễn ra. Hãy dừng nó trước.</translation>
    </message>
    <message>
      <source>Another start climbed to {there:.6g}, above this optimum's {here:.6g}, without coming to a peak: {place}. The likelihood may have no finite maximum there.</source>
      <translation>Một điểm xuất phát khác leo tới {there:.6g}, cao hơn mức {here:.6g} của điểm tối ưu này, mà chưa tới đỉnh: {place}. Ở đó hàm hợp lý có thể không có cực đại hữu hạn.</translation>
    </message>
    <message>
      <source>Another time of the same rows, such as progression-free beside overall survival.</source>
      <translation>Một thời gian khác của cùng các hàng, như sống không tiến triển bên cạnh sống toàn bộ.</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Đáp án</translation>
    </message>
    <message>
      <source>Antibodies wane: estimate the rate</source>
      <translation>Kháng thể suy giảm: ước lượng tốc độ</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Bất kỳ</translation>
    </message>
    <message>
      <source>Any distribution</source>
      <translation>Phân phối bất kỳ</translation>
    </message>
    <message>
      <source>Any distribution, as a formula</source>
      <translation>Phân phối bất kỳ, dạng công thức</translation>
    </message>
    <message>
      <source>Any expression of the parameters. The mean of a comparison is its probability.</source>
      <translation>Biểu thức bất kỳ của các tham số. Trung bình của một phép so sánh là xác suất của nó.</translation>
    </message>
    <message>
      <source>Any formula, with parameters and targets of your own.</source>
      <translation>Công thức bất kỳ, với tham số và mục tiêu của riêng bạn.</translation>
    </message>
    <message>
      <source>Any name that is not a column becomes a parameter.</source>
      <translation>Tên nào không phải cột sẽ thành tham số.</translation>
    </message>
    <message>
      <source>Any new name becomes a parameter between 0 and 1.</source>
      <translation>Tên mới nào cũng thành tham số trong khoảng 0 đến 1.</translation>
    </message>
    <message>
      <source>Any symbol or code, such as € or KES.</source>
      <translation>Ký hiệu hoặc mã bất kỳ, như € hoặc VND.</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>Ả Rập</translation>
    </message>
    <message>
      <source>Argument of {name}</source>
      <translation>Đối số của {name}</translation>
    </message>
    <message>
      <source>Arm</source>
      <translation>Nhánh thử nghiệm</translation>
    </message>
    <message>
      <source>Arrow</source>
      <translation>Mũi tên</translation>
    </message>
    <message>
      <source>Arrows</source>
      <translation>Mũi tên</translation>
    </message>
    <message>
      <source>As a date, {name} is {estimate} (95% interval {lower} to {upper}). Day 0 is {origin}.</source>
      <translation>Theo ngày tháng, {name} là {estimate} (khoảng 95% từ {lower} đến {upper}). Ngày 0 là {origin}.</translation>
    </message>
    <message>
      <source>As a share, or as a percentage.</source>
      <translation>Dạng tỷ lệ hoặc phần trăm.</translation>
    </message>
    <message>
      <source>As fitted</source>
      <translation>Như đã khớp</translation>
    </message>
    <message>
      <source>As fitted by {run}</source>
      <translation>Theo kết quả khớp {run}</translation>
    </message>
    <message>
      <source>As labels, “{cell}” and “{other}” are different.</source>
      <translation>Khi là nhãn, “{cell}” và “{other}” khác nhau.</translation>
    </message>
    <message>
      <source>As scenarios. With a share of the people for each, they are also put together.</source>
      <translation>Như các kịch bản. Nếu mỗi nhóm có tỷ lệ dân số, chúng còn được gộp lại.</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Theo hệ thống</translation>
    </message>
    <message>
      <source>As with “week ending” or “week beginning”.</source>
      <translation>Như “tuần kết thúc ngày” hoặc “tuần bắt đầu ngày”.</translation>
    </message>
    <message>
      <source>At</source>
      <translation>Tại</translation>
    </message>
    <message>
      <source>At a jump, measured</source>
      <translation>Tại bước nhảy, được đo</translation>
    </message>
    <message>
      <source>At a threshold of {threshold}, “{strategy}” has the highest net benefit.</source>
      <translation>Ở ngưỡng {threshold}, “{strategy}” có lợi ích ròng cao nhất.</translation>
    </message>
    <message>
      <source>At an M, people go on in that state of the Markov model.</source>
      <translation>Tại chữ M, mọi người đi tiếp vào trạng thái đó của mô hình Markov.</translation>
    </message>
    <message>
      <source>At iteration {number}. Select another under Iterations.</source>
      <translation>Tại bước lặp {number}. Chọn bước khác trong mục Bước lặp.</translation>
    </message>
    <message>
      <source>At its threshold value, with all else as in the base case, the better strategy changes.</source>
      <translation>Tại giá trị ngưỡng, khi mọi thứ khác như trường hợp cơ sở, chiến lược tốt hơn thay đổi.</translation>
    </message>
    <message>
      <source>At one of them: {reason}</source>
      <translation>Tại một trong số đó: {reason}</translation>
    </message>
    <message>
      <source>At the starting values: {problem}</source>
      <translation>Tại các giá trị xuất phát: {problem}</translation>
    </message>
    <message>
      <source>At time</source>
      <translation>Tại thời điểm</translation>
    </message>
    <message>
      <source>At {end}, when counting stops, “{strategy}” has more new cases than the comparator, so some that count as averted are only delayed. Count until later.</source>
      <translation>Tại {end}, khi ngừng đếm, “{strategy}” có nhiều ca mới hơn đối chứng, nên một số ca được tính là tránh được thực ra chỉ bị trì hoãn. Hãy đếm đến muộn hơn.</translation>
    </message>
    <message>
      <source>At {values}: {reason}</source>
      <translation>Tại {values}: {reason}</translation>
    </message>
    <message>
      <source>Autocorrelation</source>
      <translation>Tự tương quan</translation>
    </message>
    <message>
      <source>Autocorrelation time</source>
      <translation>Thời gian tự tương quan</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Tự động</translation>
    </message>
    <message>
      <source>B. Left empty, it is 1,000, less on a small budget, and grows in a very long run.</source>
      <translation>B. Nếu để trống là 1000, ít hơn khi ngân sách nhỏ, và tăng lên khi chạy rất lâu.</translation>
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
      <translation>Quay lại</translation>
    </message>
    <message>
      <source>Back-test</source>
      <translation>Kiểm tra hồi cứu</translation>
    </message>
    <message>
      <source>Background deaths</source>
      <translation>Tử vong nền</translation>
    </message>
    <message>
      <source>Background hazard</source>
      <translation>Nguy cơ nền</translation>
    </message>
    <message>
      <source>Baltic</source>
      <translation>Baltic</translation>
    </message>
    <message>
      <source>Bands hold 95% of the draws.</source>
      <translation>Các dải chứa 95% số mẫu.</translation>
    </message>
    <message>
      <source>Bands of 0 to 4 and 5 to 9 are read as those of 0 to 5 and 5 to 10 are.</source>
      <translation>Các nhóm 0 đến 4 và 5 đến 9 được hiểu giống như 0 đến 5 và 5 đến 10.</translation>
    </message>
    <message>
      <source>Bands…</source>
      <translation>Các dải…</translation>
    </message>
    <message>
      <source>Base case</source>
      <translation>Trường hợp cơ sở</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Trước</translation>
    </message>
    <message>
      <source>Before fitting</source>
      <translation>Trước khi khớp</translation>
    </message>
    <message>
      <source>Begin with a component at each mode that a search from many starts finds.</source>
      <translation>Bắt đầu với một thành phần tại mỗi mode tìm được từ nhiều điểm xuất phát.</translation>
    </message>
    <message>
      <source>Begins</source>
      <translation>Bắt đầu</translation>
    </message>
    <message>
      <source>Below 1, fewer take the arrow.</source>
      <translation>Dưới 1 thì ít người đi theo mũi tên hơn.</translation>
    </message>
    <message>
      <source>Benefit at high</source>
      <translation>Lợi ích ở mức cao</translation>
    </message>
    <message>
      <source>Benefit at low</source>
      <translation>Lợi ích ở mức thấp</translation>
    </message>
    <message>
      <source>Benefit is the added net benefit at the threshold.</source>
      <translation>Lợi ích là lợi ích ròng tăng thêm tại ngưỡng.</translation>
    </message>
    <message>
      <source>Bernoulli</source>
      <translation>Bernoulli</translation>
    </message>
    <message>
      <source>Beside it</source>
      <translation>Bên cạnh</translation>
    </message>
    <message>
      <source>Best (%)</source>
      <translation>Tốt nhất (%)</translation>
    </message>
    <message>
      <source>Better above it</source>
      <translation>Tốt hơn khi cao hơn</translation>
    </message>
    <message>
      <source>Better below it</source>
      <translation>Tốt hơn khi thấp hơn</translation>
    </message>
    <message>
      <source>Between square brackets, name a column or give a label.</source>
      <translation>Trong ngoặc vuông, hãy ghi tên cột hoặc một nhãn.</translation>
    </message>
    <message>
      <source>Beyond its knots, a spline is a 'line' or is on 'hold'.</source>
      <translation>Ngoài các nút, spline là đường thẳng ('line') hoặc giữ nguyên ('hold').</translation>
    </message>
    <message>
      <source>Both priors</source>
      <translation>Cả hai tiên nghiệm</translation>
    </message>
    <message>
      <source>Bounds and levels</source>
      <translation>Biên và các mức</translation>
    </message>
    <message>
      <source>Branch</source>
      <translation>Nhánh</translation>
    </message>
    <message>
      <source>Branch {number}</source>
      <translation>Nhánh {number}</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>Ngân sách</translation>
    </message>
    <message>
      <source>Budget impact</source>
      <translation>Tác động ngân sách</translation>
    </message>
    <message>
      <source>Budget impact by year</source>
      <translation>Tác động ngân sách theo năm</translation>
    </message>
    <message>
      <source>Bulk ESS</source>
      <translation>ESS thân</translation>
    </message>
    <message>
      <source>Burn-in</source>
      <translation>Bỏ đoạn đầu</translation>
    </message>
    <message>
      <source>Burn-in and thinning apply to MCMC chains, and this run of {method} has none.</source>
      <translation>Bỏ đoạn đầu và tỉa thưa áp dụng cho chuỗi MCMC, mà lần chạy {method} này không có chuỗi.</translation>
    </message>
    <message>
      <source>By</source>
      <translation>Một khoảng</translation>
    </message>
    <message>
      <source>By category</source>
      <translation>Theo loại</translation>
    </message>
    <message>
      <source>By maximum likelihood. A lower AIC or BIC is better.</source>
      <translation>Theo hợp lý cực đại. AIC hoặc BIC thấp hơn là tốt hơn.</translation>
    </message>
    <message>
      <source>By state</source>
      <translation>Theo trạng thái</translation>
    </message>
    <message>
      <source>By state and category</source>
      <translation>Theo trạng thái và loại</translation>
    </message>
    <message>
      <source>Calibrant closed unexpectedly, with unsaved work on “{name}” from {when}.</source>
      <translation>Calibrant đã đóng bất ngờ, khi còn phần việc chưa lưu trên “{name}” lúc {when}.</translation>
    </message>
    <message>
      <source>Calibrant help</source>
      <translation>Trợ giúp Calibrant</translation>
    </message>
    <message>
      <source>Calibrant met a fault of its own. Please report it, with the details.</source>
      <translation>Calibrant gặp lỗi của chính chương trình. Xin hãy báo lỗi, kèm chi tiết.</translation>
    </message>
    <message>
      <source>Calibrant {version}

Calibrate models to data by pointing and clicking, fully offline.</source>
      <translation>Calibrant {version}

Hiệu chỉnh mô hình theo dữ liệu bằng cách trỏ và nhấp, hoàn toàn ngoại tuyến.</translation>
    </message>
    <message>
      <source>Calibrated parameters are at the run’s estimates.</source>
      <translation>Các tham số hiệu chỉnh lấy ước lượng của lần chạy.</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>Hiệu chỉnh</translation>
    </message>
    <message>
      <source>Calibration report</source>
      <translation>Báo cáo hiệu chỉnh</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Hủy</translation>
    </message>
    <message>
      <source>Cases</source>
      <translation>Ca bệnh</translation>
    </message>
    <message>
      <source>Cases who die (%)</source>
      <translation>Ca tử vong (%)</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>Các nhóm</translation>
    </message>
    <message>
      <source>Categories of cost</source>
      <translation>Các loại chi phí</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>Loại</translation>
    </message>
    <message>
      <source>Category of {name}</source>
      <translation>Loại của {name}</translation>
    </message>
    <message>
      <source>Cauchy</source>
      <translation>Cauchy</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Các ô</translation>
    </message>
    <message>
      <source>Cells such as “{cell}” are read as ranges.</source>
      <translation>Các ô như “{cell}” được đọc là khoảng.</translation>
    </message>
    <message>
      <source>Cells such as “{cell}” are read as the number in them.</source>
      <translation>Các ô như “{cell}” được đọc là con số trong ô.</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>Trung Âu</translation>
    </message>
    <message>
      <source>Chains</source>
      <translation>Chuỗi</translation>
    </message>
    <message>
      <source>Chains over the log posterior</source>
      <translation>Các chuỗi trên log hậu nghiệm</translation>
    </message>
    <message>
      <source>Chains that agree are level.</source>
      <translation>Các chuỗi thống nhất thì đồ thị bằng phẳng.</translation>
    </message>
    <message>
      <source>Chains that follow the posterior's gradient. The best choice with many parameters.</source>
      <translation>Các chuỗi đi theo gradient của hậu nghiệm. Lựa chọn tốt nhất khi có nhiều tham số.</translation>
    </message>
    <message>
      <source>Chains that take random steps and keep or refuse each. Easy to follow, and slow with many parameters.</source>
      <translation>Các chuỗi đi những bước ngẫu nhiên rồi nhận hoặc bỏ từng bước. Dễ theo dõi, nhưng chậm khi nhiều tham số.</translation>
    </message>
    <message>
      <source>Chance that an observation passes {level}</source>
      <translation>Xác suất có quan sát vượt {level}</translation>
    </message>
    <message>
      <source>Chance that it is highest at the forecast’s end</source>
      <translation>Xác suất giá trị cao nhất ở cuối kỳ dự báo</translation>
    </message>
    <message>
      <source>Chance that nobody is infected at {time}</source>
      <translation>Khả năng không còn ai nhiễm tại thời điểm {time}</translation>
    </message>
    <message>
      <source>Chance that the outbreak has ended: nobody is infected at {time}</source>
      <translation>Khả năng đợt dịch đã kết thúc: không còn ai nhiễm tại thời điểm {time}</translation>
    </message>
    <message>
      <source>Chance that the peak is still to come</source>
      <translation>Xác suất đỉnh chưa đến</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Thay đổi</translation>
    </message>
    <message>
      <source>Change (%)</source>
      <translation>Thay đổi (%)</translation>
    </message>
    <message>
      <source>Change a constant</source>
      <translation>Đổi một hằng số</translation>
    </message>
    <message>
      <source>Change a constant under {name}</source>
      <translation>Đổi một hằng số dưới {name}</translation>
    </message>
    <message>
      <source>Change in {name} per cycle</source>
      <translation>Thay đổi của {name} mỗi chu kỳ</translation>
    </message>
    <message>
      <source>Change something in {name}</source>
      <translation>Thay đổi trong {name}</translation>
    </message>
    <message>
      <source>Change this if accented letters look wrong.</source>
      <translation>Đổi mục này nếu chữ có dấu hiển thị sai.</translation>
    </message>
    <message>
      <source>Change “{own}” instead</source>
      <translation>Thay đổi “{own}” thay vào đó</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Thay đổi</translation>
    </message>
    <message>
      <source>Changes act from</source>
      <translation>Thay đổi có hiệu lực từ</translation>
    </message>
    <message>
      <source>Changing the table…</source>
      <translation>Đang sửa bảng…</translation>
    </message>
    <message>
      <source>Check that row. If it is right, try an error with heavier tails.</source>
      <translation>Hãy kiểm tra hàng đó. Nếu nó đúng, hãy thử sai số có đuôi dày hơn.</translation>
    </message>
    <message>
      <source>Checking for gaps</source>
      <translation>Đang kiểm tra vùng bị sót</translation>
    </message>
    <message>
      <source>Checking the result</source>
      <translation>Đang kiểm tra kết quả</translation>
    </message>
    <message>
      <source>Choice</source>
      <translation>Lựa chọn</translation>
    </message>
    <message>
      <source>Choices for {name}</source>
      <translation>Các lựa chọn cho {name}</translation>
    </message>
    <message>
      <source>Choose a prior for “{name}” first. It says which values the parameter may take.</source>
      <translation>Hãy chọn tiên nghiệm cho “{name}” trước. Nó cho biết tham số có thể nhận những giá trị nào.</translation>
    </message>
    <message>
      <source>Choose a script or program</source>
      <translation>Chọn tập lệnh hoặc chương trình</translation>
    </message>
    <message>
      <source>Choose a script or program…</source>
      <translation>Chọn tập lệnh, chương trình…</translation>
    </message>
    <message>
      <source>Choose a target whose data are times to an event.</source>
      <translation>Hãy chọn mục tiêu có dữ liệu là thời gian đến biến cố.</translation>
    </message>
    <message>
      <source>Choose an input.</source>
      <translation>Hãy chọn một đầu vào.</translation>
    </message>
    <message>
      <source>Choose at least one parameter for this group.</source>
      <translation>Hãy chọn ít nhất một tham số cho nhóm này.</translation>
    </message>
    <message>
      <source>Choose one, or type any expression and press Enter.</source>
      <translation>Chọn một mục, hoặc nhập biểu thức bất kỳ rồi nhấn Enter.</translation>
    </message>
    <message>
      <source>Choose the arrow along which people are infected.</source>
      <translation>Hãy chọn mũi tên biểu thị việc bị nhiễm.</translation>
    </message>
    <message>
      <source>Choose the arrow whose moves are the cases.</source>
      <translation>Hãy chọn mũi tên mà các lượt chuyển là ca bệnh.</translation>
    </message>
    <message>
      <source>Choose the arrows that the treatment acts on.</source>
      <translation>Hãy chọn các mũi tên mà điều trị tác động.</translation>
    </message>
    <message>
      <source>Choose the column of ages.</source>
      <translation>Hãy chọn cột tuổi.</translation>
    </message>
    <message>
      <source>Choose the column of counts.</source>
      <translation>Hãy chọn cột số đếm.</translation>
    </message>
    <message>
      <source>Choose the column of test results.</source>
      <translation>Hãy chọn cột kết quả xét nghiệm.</translation>
    </message>
    <message>
      <source>Choose the column of times.</source>
      <translation>Hãy chọn cột thời gian.</translation>
    </message>
    <message>
      <source>Choose the column that names the categories.</source>
      <translation>Hãy chọn cột ghi tên các nhóm.</translation>
    </message>
    <message>
      <source>Choose the column that says how many each count is out of.</source>
      <translation>Hãy chọn cột cho biết mẫu số của mỗi số đếm.</translation>
    </message>
    <message>
      <source>Choose the column that the curve depends on.</source>
      <translation>Hãy chọn cột mà đường cong phụ thuộc vào.</translation>
    </message>
    <message>
      <source>Choose the column to be explained.</source>
      <translation>Hãy chọn cột cần giải thích.</translation>
    </message>
    <message>
      <source>Choose the life table’s column of ages.</source>
      <translation>Hãy chọn cột tuổi của bảng sống.</translation>
    </message>
    <message>
      <source>Choose the life table’s column of deaths.</source>
      <translation>Hãy chọn cột tử vong của bảng sống.</translation>
    </message>
    <message>
      <source>Choose two inputs.</source>
      <translation>Hãy chọn hai đầu vào.</translation>
    </message>
    <message>
      <source>Choose what happens earlier or later.</source>
      <translation>Hãy chọn điều xảy ra sớm hơn hoặc muộn hơn.</translation>
    </message>
    <message>
      <source>Choose where to put the folder “{name}”</source>
      <translation>Chọn nơi đặt thư mục “{name}”</translation>
    </message>
    <message>
      <source>Chooses a method, says why, and goes on until the result can be trusted.</source>
      <translation>Chọn một phương pháp, nêu lý do và chạy đến khi kết quả đáng tin cậy.</translation>
    </message>
    <message>
      <source>Choosing the number of particles</source>
      <translation>Đang chọn số hạt</translation>
    </message>
    <message>
      <source>Click a branch to edit it. Double-click to add branches to it.</source>
      <translation>Nhấp vào nhánh để sửa. Nhấp đúp để thêm nhánh con.</translation>
    </message>
    <message>
      <source>Click the plot to place each chain’s start.</source>
      <translation>Nhấp vào biểu đồ để đặt điểm xuất phát của từng chuỗi.</translation>
    </message>
    <message>
      <source>Click the plot to race from there.</source>
      <translation>Nhấp vào biểu đồ để đua từ đó.</translation>
    </message>
    <message>
      <source>Climbing to the peak</source>
      <translation>Đang leo lên đỉnh</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Đóng</translation>
    </message>
    <message>
      <source>Close the lesson</source>
      <translation>Đóng bài học</translation>
    </message>
    <message>
      <source>Close the recorder</source>
      <translation>Đóng phần ghi</translation>
    </message>
    <message>
      <source>Close this message</source>
      <translation>Đóng thông báo này</translation>
    </message>
    <message>
      <source>Cluster</source>
      <translation>Cụm máy</translation>
    </message>
    <message>
      <source>Codes that the file declares to be missing are read as missing.</source>
      <translation>Các mã mà tệp khai báo là thiếu được đọc là giá trị thiếu.</translation>
    </message>
    <message>
      <source>Cohort trace</source>
      <translation>Diễn tiến thuần tập</translation>
    </message>
    <message>
      <source>Colours of the &amp;system</source>
      <translation>Màu theo &amp;hệ thống</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Cột</translation>
    </message>
    <message>
      <source>Column names</source>
      <translation>Tên cột</translation>
    </message>
    <message>
      <source>Column of times</source>
      <translation>Cột thời gian</translation>
    </message>
    <message>
      <source>Column that {name} also needs</source>
      <translation>Cột mà {name} cũng cần</translation>
    </message>
    <message>
      <source>Columns are parted by {separator}.</source>
      <translation>Các cột được ngăn bằng {separator}.</translation>
    </message>
    <message>
      <source>Command</source>
      <translation>Lệnh</translation>
    </message>
    <message>
      <source>Comparator</source>
      <translation>Đối chứng</translation>
    </message>
    <message>
      <source>Compare &amp;side by side</source>
      <translation>&amp;So sánh cạnh nhau</translation>
    </message>
    <message>
      <source>Compare runs</source>
      <translation>So sánh</translation>
    </message>
    <message>
      <source>Compare strategies</source>
      <translation>So sánh các chiến lược</translation>
    </message>
    <message>
      <source>Compare the survival families, or try a cured fraction or a shape for each group.</source>
      <translation>Hãy so sánh các họ phân phối sống còn, hoặc thử tỷ lệ khỏi hẳn hay tham số hình dạng riêng cho từng nhóm.</translation>
    </message>
    <message>
      <source>Compared with</source>
      <translation>So sánh với</translation>
    </message>
    <message>
      <source>Compartments</source>
      <translation>Mô hình ngăn</translation>
    </message>
    <message>
      <source>Compartments in continuous time (ODE)</source>
      <translation>Các ngăn, thời gian liên tục (ODE)</translation>
    </message>
    <message>
      <source>Compartments in steps of time</source>
      <translation>Các ngăn, thời gian theo bước</translation>
    </message>
    <message>
      <source>Consistent</source>
      <translation>Phù hợp</translation>
    </message>
    <message>
      <source>Constant in time</source>
      <translation>Không đổi theo thời gian</translation>
    </message>
    <message>
      <source>Constants</source>
      <translation>Hằng số</translation>
    </message>
    <message>
      <source>Constants and equations that it needs beside the parameters.</source>
      <translation>Hằng số và phương trình nó cần ngoài các tham số.</translation>
    </message>
    <message>
      <source>Constraint</source>
      <translation>Ràng buộc</translation>
    </message>
    <message>
      <source>Constraint {number}</source>
      <translation>Ràng buộc {number}</translation>
    </message>
    <message>
      <source>Constraints</source>
      <translation>Ràng buộc</translation>
    </message>
    <message>
      <source>Contacts are</source>
      <translation>Tiếp xúc</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Mục lục</translation>
    </message>
    <message>
      <source>Continue with IMIS</source>
      <translation>Chạy tiếp bằng IMIS</translation>
    </message>
    <message>
      <source>Control began</source>
      <translation>Bắt đầu kiểm soát</translation>
    </message>
    <message>
      <source>Control measures</source>
      <translation>Biện pháp kiểm soát</translation>
    </message>
    <message>
      <source>Control must begin within the data, after {first} and before {last}.</source>
      <translation>Việc kiểm soát phải bắt đầu trong phạm vi dữ liệu, sau {first} và trước {last}.</translation>
    </message>
    <message>
      <source>Converged after {iterations} iterations, as closely as the arithmetic allows.</source>
      <translation>Hội tụ sau {iterations} bước lặp, sát đến mức số học cho phép.</translation>
    </message>
    <message>
      <source>Converged after {iterations} iterations, on a kink or an edge from which no direction goes uphill.</source>
      <translation>Hội tụ sau {iterations} bước lặp, tại một điểm gãy hoặc một mép mà từ đó không hướng nào đi lên.</translation>
    </message>
    <message>
      <source>Converged after {iterations} iterations: the bracket around the score's root has closed.</source>
      <translation>Hội tụ sau {iterations} bước lặp: khoảng chứa nghiệm của hàm score đã khép lại.</translation>
    </message>
    <message>
      <source>Converged after {iterations} iterations: the gradient is zero to within the tolerance.</source>
      <translation>Hội tụ sau {iterations} bước lặp: gradient bằng 0 trong phạm vi dung sai.</translation>
    </message>
    <message>
      <source>Converged after {iterations} iterations: the simplex has shrunk to a point, and a fresh one agreed.</source>
      <translation>Hội tụ sau {iterations} bước lặp: đơn hình đã co về một điểm, và một đơn hình mới cho cùng kết quả.</translation>
    </message>
    <message>
      <source>Convergence</source>
      <translation>Hội tụ</translation>
    </message>
    <message>
      <source>Convert them</source>
      <translation>Quy đổi</translation>
    </message>
    <message>
      <source>Copy as &amp;command</source>
      <translation>&amp;Chép thành lệnh</translation>
    </message>
    <message>
      <source>Copy details</source>
      <translation>Chép chi tiết</translation>
    </message>
    <message>
      <source>Copy the &amp;whole table</source>
      <translation>Chép &amp;toàn bộ bảng</translation>
    </message>
    <message>
      <source>Copy {count} rows of numbers, without headings: the whole square, or the triangle up to the diagonal.</source>
      <translation>Hãy sao chép {count} hàng số, không có tiêu đề: cả hình vuông, hoặc tam giác đến đường chéo.</translation>
    </message>
    <message>
      <source>Correlated: a multivariate normal, by its means and its covariance</source>
      <translation>Tương quan: phân phối chuẩn đa biến, theo trung bình và hiệp phương sai</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>Tương quan</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Chi phí</translation>
    </message>
    <message>
      <source>Cost for each person</source>
      <translation>Chi phí mỗi người</translation>
    </message>
    <message>
      <source>Cost with it</source>
      <translation>Chi phí khi có</translation>
    </message>
    <message>
      <source>Cost without it</source>
      <translation>Chi phí khi không có</translation>
    </message>
    <message>
      <source>Cost-effectiveness plane</source>
      <translation>Mặt phẳng chi phí–hiệu quả</translation>
    </message>
    <message>
      <source>Costs and effects</source>
      <translation>Chi phí và hiệu quả</translation>
    </message>
    <message>
      <source>Costs and effects were counted from time {begin} to time {end}.</source>
      <translation>Chi phí và hiệu quả được tính từ thời điểm {begin} đến thời điểm {end}.</translation>
    </message>
    <message>
      <source>Costs and effects were evaluated at one chosen set of parameter values.</source>
      <translation>Chi phí và hiệu quả được tính tại một bộ giá trị tham số đã chọn.</translation>
    </message>
    <message>
      <source>Costs and utilities</source>
      <translation>Chi phí và thỏa dụng</translation>
    </message>
    <message>
      <source>Costs are those of the base case for each person, not discounted, and end at its horizon. People begin at the start of a year, and keep to their strategy.</source>
      <translation>Chi phí mỗi người lấy từ trường hợp cơ sở, không chiết khấu, và dừng ở cuối khung thời gian. Mọi người bắt đầu vào đầu năm và giữ nguyên chiến lược.</translation>
    </message>
    <message>
      <source>Costs by category</source>
      <translation>Chi phí theo nhóm</translation>
    </message>
    <message>
      <source>Costs were discounted at {costs} and effects at {effects} a year.</source>
      <translation>Chi phí được chiết khấu {costs} và hiệu quả {effects} mỗi năm.</translation>
    </message>
    <message>
      <source>Costs, effects and incremental cost-effectiveness ratios</source>
      <translation>Chi phí, hiệu quả và tỷ số chi phí–hiệu quả tăng thêm</translation>
    </message>
    <message>
      <source>Costs, utilities and discounting take their time from the count.</source>
      <translation>Chi phí, thỏa dụng và chiết khấu lấy thời điểm theo lúc đếm.</translation>
    </message>
    <message>
      <source>Could data like these recover the parameters? Choose true values to get a copy of the project with simulated observations. Fit that copy: the truth is marked on its plots.</source>
      <translation>Dữ liệu như thế này có tìm lại được các tham số không? Hãy chọn giá trị thật để nhận bản sao dự án với quan sát mô phỏng. Khớp bản sao đó: giá trị thật được đánh dấu trên các biểu đồ.</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Số đếm</translation>
    </message>
    <message>
      <source>Count a flow or a quantity</source>
      <translation>Đếm một dòng hoặc đại lượng</translation>
    </message>
    <message>
      <source>Count a part with no row as 0</source>
      <translation>Tính phần không có dòng là 0</translation>
    </message>
    <message>
      <source>Count of each row</source>
      <translation>Số lượng của mỗi hàng</translation>
    </message>
    <message>
      <source>Count people</source>
      <translation>Đếm số người</translation>
    </message>
    <message>
      <source>Count the blanks as 0</source>
      <translation>Tính các ô trống là 0</translation>
    </message>
    <message>
      <source>Count time in {unit}</source>
      <translation>Tính thời gian theo {unit}</translation>
    </message>
    <message>
      <source>Count until</source>
      <translation>Đếm đến</translation>
    </message>
    <message>
      <source>Count “{state}” as infected</source>
      <translation>Tính “{state}” là trạng thái nhiễm</translation>
    </message>
    <message>
      <source>Counting</source>
      <translation>Cách tính</translation>
    </message>
    <message>
      <source>Counting runs from {begin} to {end}.</source>
      <translation>Đếm từ {begin} đến {end}.</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Số đếm</translation>
    </message>
    <message>
      <source>Counts in categories</source>
      <translation>Số đếm theo nhóm</translation>
    </message>
    <message>
      <source>Counts in categories (multinomial)</source>
      <translation>Số đếm theo nhóm (đa thức)</translation>
    </message>
    <message>
      <source>Course in time</source>
      <translation>Diễn biến theo thời gian</translation>
    </message>
    <message>
      <source>Covariance of {first} and {second}</source>
      <translation>Hiệp phương sai của {first} và {second}</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>Độ bao phủ</translation>
    </message>
    <message>
      <source>Coverage (%)</source>
      <translation>Độ bao phủ (%)</translation>
    </message>
    <message>
      <source>Create the model</source>
      <translation>Tạo mô hình</translation>
    </message>
    <message>
      <source>Credible intervals</source>
      <translation>Khoảng khả tín</translation>
    </message>
    <message>
      <source>Criteria</source>
      <translation>Tiêu chí</translation>
    </message>
    <message>
      <source>Cured fraction</source>
      <translation>Tỷ lệ khỏi hẳn</translation>
    </message>
    <message>
      <source>Currency</source>
      <translation>Tiền tệ</translation>
    </message>
    <message>
      <source>Current practice</source>
      <translation>Thực hành hiện tại</translation>
    </message>
    <message>
      <source>Curvature intervals</source>
      <translation>Khoảng theo độ cong</translation>
    </message>
    <message>
      <source>Curve or formula</source>
      <translation>Đường cong hoặc công thức</translation>
    </message>
    <message>
      <source>Curve {number}</source>
      <translation>Đường cong {number}</translation>
    </message>
    <message>
      <source>Curves</source>
      <translation>Đường cong</translation>
    </message>
    <message>
      <source>Cut the data at</source>
      <translation>Cắt dữ liệu tại</translation>
    </message>
    <message>
      <source>Cycle</source>
      <translation>Chu kỳ</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>Kirin</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Dữ liệu</translation>
    </message>
    <message>
      <source>Data files</source>
      <translation>Tệp dữ liệu</translation>
    </message>
    <message>
      <source>Data that the priors expect</source>
      <translation>Dữ liệu mà tiên nghiệm dự kiến</translation>
    </message>
    <message>
      <source>Data up to</source>
      <translation>Dữ liệu đến</translation>
    </message>
    <message>
      <source>Date of time 0</source>
      <translation>Ngày của thời điểm 0</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>Ngày tháng</translation>
    </message>
    <message>
      <source>Dates across</source>
      <translation>Ngày ở hàng đầu</translation>
    </message>
    <message>
      <source>Dead</source>
      <translation>Tử vong</translation>
    </message>
    <message>
      <source>Deaths</source>
      <translation>Tử vong</translation>
    </message>
    <message>
      <source>Deaths are counted</source>
      <translation>Số tử vong được tính</translation>
    </message>
    <message>
      <source>Decide</source>
      <translation>Quyết định</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>Dấu thập phân</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>Quyết định</translation>
    </message>
    <message>
      <source>Decision report</source>
      <translation>Báo cáo quyết định</translation>
    </message>
    <message>
      <source>Decision tree…</source>
      <translation>Cây quyết định…</translation>
    </message>
    <message>
      <source>Delay to a report</source>
      <translation>Độ trễ báo cáo</translation>
    </message>
    <message>
      <source>Delete a run</source>
      <translation>Xóa lần chạy</translation>
    </message>
    <message>
      <source>Delete the &amp;rows</source>
      <translation>Xóa &amp;hàng</translation>
    </message>
    <message>
      <source>Delete the co&amp;lumns</source>
      <translation>&amp;Xóa cột</translation>
    </message>
    <message>
      <source>Delete the interrupted run and its files?</source>
      <translation>Xóa lần chạy bị gián đoạn và các tệp của nó?</translation>
    </message>
    <message>
      <source>Delete the run “{name}” and its files?</source>
      <translation>Xóa lần chạy “{name}” và các tệp của nó?</translation>
    </message>
    <message>
      <source>Depends on</source>
      <translation>Phụ thuộc vào</translation>
    </message>
    <message>
      <source>Derivatives</source>
      <translation>Đạo hàm</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>Mô tả</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>Thiết kế</translation>
    </message>
    <message>
      <source>Deterministic sensitivity analyses</source>
      <translation>Các phân tích độ nhạy tất định</translation>
    </message>
    <message>
      <source>Diagnostics</source>
      <translation>Chẩn đoán</translation>
    </message>
    <message>
      <source>Diagram</source>
      <translation>Sơ đồ</translation>
    </message>
    <message>
      <source>Did you mean “{name}”?</source>
      <translation>Có phải ý bạn là “{name}”?</translation>
    </message>
    <message>
      <source>Difference equations</source>
      <translation>Phương trình sai phân</translation>
    </message>
    <message>
      <source>Difference from {comparator}</source>
      <translation>Chênh lệch so với {comparator}</translation>
    </message>
    <message>
      <source>Differences from the comparator were taken within each set. We report their means and central 95% intervals, for the model’s own counts, with no error of observation.</source>
      <translation>Chênh lệch so với đối chứng được tính trong từng bộ tham số. Chúng tôi báo cáo trung bình và khoảng 95% trung tâm của chúng, cho số đếm của mô hình, không kèm sai số quan sát.</translation>
    </message>
    <message>
      <source>Differences from “{comparator}”</source>
      <translation>Chênh lệch so với “{comparator}”</translation>
    </message>
    <message>
      <source>Differential equations</source>
      <translation>Phương trình vi phân</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Bỏ đi</translation>
    </message>
    <message>
      <source>Discard the unsaved work on “{name}”?</source>
      <translation>Bỏ phần việc chưa lưu trên “{name}”?</translation>
    </message>
    <message>
      <source>Discount rate</source>
      <translation>Tỷ lệ chiết khấu</translation>
    </message>
    <message>
      <source>Discount rate of effects</source>
      <translation>Tỷ lệ chiết khấu hiệu quả</translation>
    </message>
    <message>
      <source>Discount rates, costs and utilities are for each year, so nothing is assumed.</source>
      <translation>Tỷ lệ chiết khấu, chi phí và thỏa dụng đều tính theo năm, nên không có giả định nào.</translation>
    </message>
    <message>
      <source>Discounted</source>
      <translation>Đã chiết khấu</translation>
    </message>
    <message>
      <source>Discounted costs by category</source>
      <translation>Chi phí đã chiết khấu theo loại</translation>
    </message>
    <message>
      <source>Discounted totals by state</source>
      <translation>Tổng đã chiết khấu theo trạng thái</translation>
    </message>
    <message>
      <source>Disease progression</source>
      <translation>Tiến triển bệnh</translation>
    </message>
    <message>
      <source>Dispersion (size)</source>
      <translation>Độ phân tán (size)</translation>
    </message>
    <message>
      <source>Distribution</source>
      <translation>Phân phối</translation>
    </message>
    <message>
      <source>Distribution of {name}</source>
      <translation>Phân phối của {name}</translation>
    </message>
    <message>
      <source>Diverged after {iterations} iterations: the likelihood rises without limit.</source>
      <translation>Phân kỳ sau {iterations} bước lặp: hàm hợp lý tăng vô hạn.</translation>
    </message>
    <message>
      <source>Diverged: step {iterations} went where the model has no likelihood, and the safeguard is off.</source>
      <translation>Phân kỳ: bước {iterations} đi vào nơi mô hình không có hàm hợp lý, và cơ chế bảo vệ đang tắt.</translation>
    </message>
    <message>
      <source>Do not count “{state}” as infected</source>
      <translation>Không tính “{state}” là trạng thái nhiễm</translation>
    </message>
    <message>
      <source>Don't Save</source>
      <translation>Không lưu</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>Liều</translation>
    </message>
    <message>
      <source>Double-click a column's name to change it.</source>
      <translation>Nhấp đúp vào tên cột để đổi.</translation>
    </message>
    <message>
      <source>Double-click here to add a state.</source>
      <translation>Nhấp đúp vào đây để thêm trạng thái.</translation>
    </message>
    <message>
      <source>Double-click to add a state. Drag from its dot to draw an arrow.</source>
      <translation>Nhấp đúp để thêm trạng thái. Kéo từ chấm của nó để vẽ mũi tên.</translation>
    </message>
    <message>
      <source>Doubtful</source>
      <translation>Đáng ngờ</translation>
    </message>
    <message>
      <source>Draw Newton, Fisher scoring and BFGS together.</source>
      <translation>Vẽ Newton, Fisher scoring và BFGS cùng nhau.</translation>
    </message>
    <message>
      <source>Draw a Markov model</source>
      <translation>Vẽ mô hình Markov</translation>
    </message>
    <message>
      <source>Draw a decision tree</source>
      <translation>Vẽ cây quyết định</translation>
    </message>
    <message>
      <source>Draw compartments</source>
      <translation>Vẽ các ngăn</translation>
    </message>
    <message>
      <source>Drawing from the prior</source>
      <translation>Đang rút mẫu từ tiên nghiệm</translation>
    </message>
    <message>
      <source>Draws</source>
      <translation>Mẫu rút</translation>
    </message>
    <message>
      <source>Draws by rank</source>
      <translation>Mẫu rút theo hạng</translation>
    </message>
    <message>
      <source>Draws from the prior and weights each draw by its likelihood. Simple, but wasteful with precise data.</source>
      <translation>Rút mẫu từ tiên nghiệm và gán trọng số theo hàm hợp lý. Đơn giản, nhưng lãng phí khi dữ liệu chính xác.</translation>
    </message>
    <message>
      <source>Draws in each round</source>
      <translation>Số mẫu mỗi vòng</translation>
    </message>
    <message>
      <source>Draws of {names} ran to the limit of what numbers can hold, which is a sign of an improper posterior. Give priors that keep them away from there.</source>
      <translation>Các mẫu của {names} chạy tới giới hạn biểu diễn của số, dấu hiệu của hậu nghiệm không chuẩn hóa được. Hãy cho tiên nghiệm giữ chúng xa vùng đó.</translation>
    </message>
    <message>
      <source>Draws…</source>
      <translation>Các mẫu…</translation>
    </message>
    <message>
      <source>Drop a spreadsheet or a CSV file here, or copy some cells and paste them.

A model can also be built with no table.</source>
      <translation>Thả bảng tính hoặc tệp CSV vào đây, hoặc chép một số ô rồi dán.

Cũng có thể dựng mô hình không cần bảng.</translation>
    </message>
    <message>
      <source>ESS</source>
      <translation>ESS</translation>
    </message>
    <message>
      <source>ESS by round: {value}</source>
      <translation>ESS theo vòng: {value}</translation>
    </message>
    <message>
      <source>ESS to first negative</source>
      <translation>ESS đến giá trị âm đầu</translation>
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
      <translation>EVPI tại ngưỡng</translation>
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
      <translation>Mỗi ICER là chi phí tăng thêm cho mỗi đơn vị hiệu quả tăng thêm, so với chiến lược rẻ hơn kế tiếp không bị vượt trội. Lợi ích ròng tăng thêm là giá trị của hiệu quả tăng thêm, tại ngưỡng, trừ chi phí tăng thêm, so với đối chứng.</translation>
    </message>
    <message>
      <source>Each age is</source>
      <translation>Mỗi giá trị tuổi là</translation>
    </message>
    <message>
      <source>Each curve is the best fit with that parameter held fixed. These intervals assume no symmetry.</source>
      <translation>Mỗi đường là độ khớp tốt nhất khi giữ cố định tham số đó. Các khoảng này không giả định đối xứng.</translation>
    </message>
    <message>
      <source>Each day of the week has its own factor, and the seven average 1.</source>
      <translation>Mỗi ngày trong tuần có hệ số riêng, và trung bình của bảy hệ số bằng 1.</translation>
    </message>
    <message>
      <source>Each draw is a course that the data could have come from, and goes on from where it ends.</source>
      <translation>Mỗi mẫu là một diễn biến có thể đã sinh ra dữ liệu, và đi tiếp từ nơi nó kết thúc.</translation>
    </message>
    <message>
      <source>Each draw is simulated afresh from the start, and does not follow the course of the data.</source>
      <translation>Mỗi mẫu được mô phỏng lại từ đầu, và không đi theo diễn biến của dữ liệu.</translation>
    </message>
    <message>
      <source>Each family describes the hazard beyond the target’s background. The curves include both.</source>
      <translation>Mỗi họ phân phối mô tả phần nguy cơ vượt trên nguy cơ nền của mục tiêu. Các đường cong gồm cả hai.</translation>
    </message>
    <message>
      <source>Each family has a cured fraction of its own, since the target estimates one.</source>
      <translation>Mỗi họ phân phối có tỷ lệ khỏi hẳn riêng, vì mục tiêu ước lượng tỷ lệ này.</translation>
    </message>
    <message>
      <source>Each family has the target’s cured fraction.</source>
      <translation>Mỗi họ phân phối dùng tỷ lệ khỏi hẳn của mục tiêu.</translation>
    </message>
    <message>
      <source>Each family is fitted to all rows, with the target’s covariates. A curve is its group’s mean.</source>
      <translation>Mỗi họ được khớp với mọi hàng, cùng các hiệp biến của mục tiêu. Mỗi đường là trung bình của nhóm.</translation>
    </message>
    <message>
      <source>Each gives new values to constants. The first is the comparator.</source>
      <translation>Mỗi chiến lược cho hằng số giá trị mới. Chiến lược đầu là đối chứng.</translation>
    </message>
    <message>
      <source>Each gives other values to inputs or settings. A name stands for its value in the base case.</source>
      <translation>Mỗi kịch bản gán giá trị khác cho đầu vào hoặc thiết lập. Một tên chỉ giá trị của nó trong trường hợp cơ sở.</translation>
    </message>
    <message>
      <source>Each group is fitted by itself.</source>
      <translation>Mỗi nhóm được khớp riêng.</translation>
    </message>
    <message>
      <source>Each is the base case with the stated changes, against “{comparator}”.</source>
      <translation>Mỗi hàng là trường hợp cơ sở với các thay đổi đã nêu, so với “{comparator}”.</translation>
    </message>
    <message>
      <source>Each model run is a run of the simulator, so IMIS was used, with small rounds.</source>
      <translation>Mỗi lượt tính mô hình là một lượt chạy trình mô phỏng, nên đã dùng IMIS với các vòng nhỏ.</translation>
    </message>
    <message>
      <source>Each of {draws} simulated futures has its own parameters and its own noise. The forecast assumes that the model goes on holding.</source>
      <translation>Mỗi kịch bản trong {draws} tương lai mô phỏng có tham số và nhiễu riêng. Dự báo giả định rằng mô hình vẫn tiếp tục đúng.</translation>
    </message>
    <message>
      <source>Each parameter, at the threshold</source>
      <translation>Từng tham số, tại ngưỡng</translation>
    </message>
    <message>
      <source>Each particle would have to remember {count:,} earlier readings; the limit is {limit:,}. Use a longer step, or write the delay as states.</source>
      <translation>Mỗi hạt sẽ phải nhớ {count:,} lần đọc trước đó; giới hạn là {limit:,}. Hãy dùng bước dài hơn, hoặc viết độ trễ thành các trạng thái.</translation>
    </message>
    <message>
      <source>Each row counts</source>
      <translation>Mỗi hàng đếm</translation>
    </message>
    <message>
      <source>Each row counts all since the row before</source>
      <translation>Mỗi hàng đếm tất cả kể từ hàng trước</translation>
    </message>
    <message>
      <source>Each row counts all since the row before, so rows with counts in “{column}” cannot be left out from between others. Add their counts to the next row, or leave out a range of times.</source>
      <translation>Mỗi hàng đếm tất cả kể từ hàng trước, nên không thể bỏ các hàng ở giữa có số đếm trong “{column}”. Hãy cộng số đếm của chúng vào hàng kế tiếp, hoặc bỏ một khoảng thời gian.</translation>
    </message>
    <message>
      <source>Each row counts its own period</source>
      <translation>Mỗi hàng đếm kỳ của riêng nó</translation>
    </message>
    <message>
      <source>Each row…</source>
      <translation>Từng hàng…</translation>
    </message>
    <message>
      <source>Each simulation has its own parameters and noise. A sound fit holds about 95% of the rows, but so does a poor one with a wide error.</source>
      <translation>Mỗi lần mô phỏng có tham số và nhiễu riêng. Mô hình khớp tốt bao được khoảng 95% số hàng, nhưng mô hình khớp kém với sai số rộng cũng vậy.</translation>
    </message>
    <message>
      <source>Each small dot is one draw. Below the dashed line, a strategy is better value than the comparator.</source>
      <translation>Mỗi chấm nhỏ là một mẫu rút. Dưới đường nét đứt, chiến lược đáng giá hơn đối chứng.</translation>
    </message>
    <message>
      <source>Each starts from a different place.</source>
      <translation>Mỗi chuỗi xuất phát từ một nơi khác nhau.</translation>
    </message>
    <message>
      <source>Each strategy</source>
      <translation>Từng chiến lược</translation>
    </message>
    <message>
      <source>Each strategy’s decision tree was rolled back to its expected amounts, which were not discounted.</source>
      <translation>Cây quyết định của mỗi chiến lược được tính ngược thành các giá trị kỳ vọng, không chiết khấu.</translation>
    </message>
    <message>
      <source>Each stratum too</source>
      <translation>Cả từng tầng</translation>
    </message>
    <message>
      <source>Each term of the costs stands alone, until you give it a category such as “Drugs”.</source>
      <translation>Mỗi khoản chi phí đứng riêng cho đến khi bạn gán loại cho nó, như “Thuốc”.</translation>
    </message>
    <message>
      <source>Each time is</source>
      <translation>Mỗi thời điểm là</translation>
    </message>
    <message>
      <source>Each time is the end of its period</source>
      <translation>Mỗi thời điểm là cuối khoảng thời gian của nó</translation>
    </message>
    <message>
      <source>Each time is the start of its period</source>
      <translation>Mỗi thời điểm là đầu khoảng thời gian của nó</translation>
    </message>
    <message>
      <source>Each worker that was given this set died.</source>
      <translation>Mọi tiến trình được giao bộ này đều bị sập.</translation>
    </message>
    <message>
      <source>Earlier by {amount} {unit}</source>
      <translation>Sớm hơn {amount} {unit}</translation>
    </message>
    <message>
      <source>Earlier forecasts, with 95% bands</source>
      <translation>Các dự báo trước đó, với dải 95%</translation>
    </message>
    <message>
      <source>Edit the lesson</source>
      <translation>Sửa bài học</translation>
    </message>
    <message>
      <source>Edit the model</source>
      <translation>Sửa mô hình</translation>
    </message>
    <message>
      <source>Edit the priors</source>
      <translation>Sửa tiên nghiệm</translation>
    </message>
    <message>
      <source>Edit the priors and bounds</source>
      <translation>Sửa tiên nghiệm và biên</translation>
    </message>
    <message>
      <source>Edit the tree’s costs and effects</source>
      <translation>Sửa chi phí và hiệu quả của cây</translation>
    </message>
    <message>
      <source>Edits cannot be kept for recovery after a crash: {reason}. Save the project often.</source>
      <translation>Không giữ được các chỉnh sửa để khôi phục sau sự cố: {reason}. Hãy lưu dự án thường xuyên.</translation>
    </message>
    <message>
      <source>Effect</source>
      <translation>Hiệu quả</translation>
    </message>
    <message>
      <source>Effective draws</source>
      <translation>Số mẫu hiệu dụng</translation>
    </message>
    <message>
      <source>Efficacy (%)</source>
      <translation>Hiệu lực (%)</translation>
    </message>
    <message>
      <source>Empty or marked as missing.</source>
      <translation>Trống hoặc được đánh dấu là thiếu.</translation>
    </message>
    <message>
      <source>Empty “Time units a year”</source>
      <translation>Để trống “Đơn vị thời gian mỗi năm”</translation>
    </message>
    <message>
      <source>End of {arrow}</source>
      <translation>Điểm cuối của {arrow}</translation>
    </message>
    <message>
      <source>End the run, and keep what it has.</source>
      <translation>Kết thúc lần chạy và giữ những gì đã có.</translation>
    </message>
    <message>
      <source>End the walk where the data end</source>
      <translation>Kết thúc bước ngẫu nhiên ở cuối dữ liệu</translation>
    </message>
    <message>
      <source>Ended after {iterations} iterations without finding a place where the score changes sign.</source>
      <translation>Kết thúc sau {iterations} bước lặp mà không tìm thấy nơi hàm score đổi dấu.</translation>
    </message>
    <message>
      <source>Ended after {iterations} iterations, at an optimum that was already known.</source>
      <translation>Kết thúc sau {iterations} bước lặp, tại một điểm tối ưu đã biết.</translation>
    </message>
    <message>
      <source>Ended after {iterations} iterations: the score keeps its sign all the way to a bound.</source>
      <translation>Kết thúc sau {iterations} bước lặp: hàm score giữ nguyên dấu đến tận biên.</translation>
    </message>
    <message>
      <source>Endpoint {number}</source>
      <translation>Tiêu chí {number}</translation>
    </message>
    <message>
      <source>Ends</source>
      <translation>Kết thúc</translation>
    </message>
    <message>
      <source>Equations</source>
      <translation>Phương trình</translation>
    </message>
    <message>
      <source>Estimate</source>
      <translation>Ước lượng</translation>
    </message>
    <message>
      <source>Estimate it</source>
      <translation>Ước lượng nó</translation>
    </message>
    <message>
      <source>Estimate {name}</source>
      <translation>Ước lượng {name}</translation>
    </message>
    <message>
      <source>Estimates</source>
      <translation>Các ước lượng</translation>
    </message>
    <message>
      <source>Estimates before and now</source>
      <translation>Ước lượng trước và hiện nay</translation>
    </message>
    <message>
      <source>Estimates with 95% intervals</source>
      <translation>Ước lượng kèm khoảng 95%</translation>
    </message>
    <message>
      <source>Even at the solver's strictest, a still stricter solution changes the fit. The model may be chaotic, a state may fall below 1e-290 and grow again, or a delay may be too sharp for its periods.</source>
      <translation>Ngay cả khi bộ giải ở mức chặt nhất, một nghiệm chặt hơn nữa vẫn làm thay đổi độ khớp. Mô hình có thể hỗn loạn, một trạng thái có thể giảm xuống dưới 1e-290 rồi tăng lại, hoặc độ trễ quá hẹp so với các kỳ của nó.</translation>
    </message>
    <message>
      <source>Even with {particles:,} particles the log-likelihood has a noise of {noise:.1f}, so the chains may stick, or miss part of the posterior. {reason} The model may not fit that observation, or may need more error in it.</source>
      <translation>Ngay cả với {particles:,} hạt, log hợp lý vẫn có nhiễu {noise:.1f}, nên các chuỗi có thể bị kẹt hoặc bỏ sót một phần hậu nghiệm. {reason} Mô hình có thể không khớp quan sát đó, hoặc cần cho nó sai số lớn hơn.</translation>
    </message>
    <message>
      <source>Events in all</source>
      <translation>Tổng số biến cố</translation>
    </message>
    <message>
      <source>Events were simulated exactly (Gillespie 1977), with tau-leaping only where counts were large (Gillespie 2001).</source>
      <translation>Các biến cố được mô phỏng chính xác (Gillespie 1977), chỉ dùng bước nhảy tau khi số lượng lớn (Gillespie 2001).</translation>
    </message>
    <message>
      <source>Events: {seen}. Censored: {censored}.</source>
      <translation>Biến cố: {seen}. Bị kiểm duyệt: {censored}.</translation>
    </message>
    <message>
      <source>Every</source>
      <translation>Mỗi</translation>
    </message>
    <message>
      <source>Every arrow</source>
      <translation>Mọi mũi tên</translation>
    </message>
    <message>
      <source>Every estimate is still within the last run’s 95% interval.</source>
      <translation>Mọi ước lượng vẫn nằm trong khoảng 95% của lần chạy trước.</translation>
    </message>
    <message>
      <source>Every new row fell within the 95% band that the last run predicted for it.</source>
      <translation>Mọi hàng mới đều nằm trong dải 95% mà lần chạy trước dự đoán.</translation>
    </message>
    <message>
      <source>Every row has a weight of 0.</source>
      <translation>Mọi hàng đều có trọng số 0.</translation>
    </message>
    <message>
      <source>Every row lacks a value in one of these columns: {columns}.</source>
      <translation>Hàng nào cũng thiếu giá trị ở một trong các cột: {columns}.</translation>
    </message>
    <message>
      <source>Every strategy was run for the same {draws:,} sets of inputs, drawn from their distributions (seed {seed}).</source>
      <translation>Mọi chiến lược được chạy với cùng {draws:,} bộ đầu vào, rút từ phân phối của chúng (hạt giống {seed}).</translation>
    </message>
    <message>
      <source>Every strategy was run for the same {draws:,} whole parameter sets from the posterior (seed {seed}); any parameter that no target informs was drawn from its prior.</source>
      <translation>Mọi chiến lược được chạy với cùng {draws:,} bộ tham số nguyên vẹn từ hậu nghiệm (hạt giống {seed}); tham số nào không có mục tiêu cho thông tin thì được lấy từ tiên nghiệm.</translation>
    </message>
    <message>
      <source>Everyone who takes the arrow is counted. So are the reported, if only some are.</source>
      <translation>Mọi người đi theo mũi tên đều được đếm. Nếu chỉ một phần được báo cáo thì phần đó cũng được đếm riêng.</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>Ví dụ</translation>
    </message>
    <message>
      <source>Expected value at that peak</source>
      <translation>Giá trị kỳ vọng tại đỉnh đó</translation>
    </message>
    <message>
      <source>Explained by</source>
      <translation>Giải thích bởi</translation>
    </message>
    <message>
      <source>Exponential growth or decay</source>
      <translation>Tăng hoặc giảm theo hàm mũ</translation>
    </message>
    <message>
      <source>Exponential: hazard ratios</source>
      <translation>Mũ: tỷ số nguy cơ</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Xuất</translation>
    </message>
    <message>
      <source>Export a workbook</source>
      <translation>Xuất sổ tính</translation>
    </message>
    <message>
      <source>Export as CSV</source>
      <translation>Xuất thành CSV</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Xuất thành CSV…</translation>
    </message>
    <message>
      <source>Export posterior CSV…</source>
      <translation>Xuất CSV hậu nghiệm…</translation>
    </message>
    <message>
      <source>Export the posterior</source>
      <translation>Xuất hậu nghiệm</translation>
    </message>
    <message>
      <source>Export the run into</source>
      <translation>Xuất lần chạy vào</translation>
    </message>
    <message>
      <source>Export the tables into</source>
      <translation>Xuất các bảng vào</translation>
    </message>
    <message>
      <source>Export the whole run…</source>
      <translation>Xuất toàn bộ lần chạy…</translation>
    </message>
    <message>
      <source>Exposure or offset</source>
      <translation>Phơi nhiễm hoặc offset</translation>
    </message>
    <message>
      <source>Expression</source>
      <translation>Biểu thức</translation>
    </message>
    <message>
      <source>Extrapolate to</source>
      <translation>Ngoại suy đến</translation>
    </message>
    <message>
      <source>Extrapolations</source>
      <translation>Ngoại suy</translation>
    </message>
    <message>
      <source>FAILED</source>
      <translation>LỖI</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Thất bại</translation>
    </message>
    <message>
      <source>Families</source>
      <translation>Các họ</translation>
    </message>
    <message>
      <source>Family</source>
      <translation>Họ</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Đặc điểm</translation>
    </message>
    <message>
      <source>Fell</source>
      <translation>Vị trí</translation>
    </message>
    <message>
      <source>Fewer settings</source>
      <translation>Bớt thiết lập</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Hình</translation>
    </message>
    <message>
      <source>Figures that need further runs of the simulator are left out.</source>
      <translation>Các hình cần chạy thêm trình mô phỏng đã được bỏ qua.</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Tệp</translation>
    </message>
    <message>
      <source>Files in the list below that have no effect on its outputs.</source>
      <translation>Các tệp trong danh sách dưới đây không ảnh hưởng đến đầu ra.</translation>
    </message>
    <message>
      <source>Files that it reads, if the list below lacks any.</source>
      <translation>Các tệp nó đọc, nếu danh sách dưới đây còn thiếu.</translation>
    </message>
    <message>
      <source>Find the threshold value of</source>
      <translation>Tìm giá trị ngưỡng của</translation>
    </message>
    <message>
      <source>Finding the ends of the intervals</source>
      <translation>Đang tìm các đầu khoảng</translation>
    </message>
    <message>
      <source>Finding the intervals</source>
      <translation>Đang tìm các khoảng</translation>
    </message>
    <message>
      <source>Finds the best fit by steps that use the exact Hessian.</source>
      <translation>Tìm điểm khớp tốt nhất bằng các bước dùng ma trận Hessian chính xác.</translation>
    </message>
    <message>
      <source>Finds the best fit by steps that use the expected information; Gauss-Newton for least squares.</source>
      <translation>Tìm điểm khớp tốt nhất bằng các bước dùng thông tin kỳ vọng; với bình phương tối thiểu là Gauss-Newton.</translation>
    </message>
    <message>
      <source>Finds the best fit from gradients alone, learning the curvature as it goes.</source>
      <translation>Tìm điểm khớp tốt nhất chỉ từ gradient, vừa đi vừa học độ cong.</translation>
    </message>
    <message>
      <source>Finds the best fit without derivatives. Slower, but it copes with corners and cliffs.</source>
      <translation>Tìm điểm khớp tốt nhất không cần đạo hàm. Chậm hơn, nhưng xử lý được điểm gãy và bước nhảy.</translation>
    </message>
    <message>
      <source>First knot of {name}</source>
      <translation>Nút đầu của {name}</translation>
    </message>
    <message>
      <source>First matrix</source>
      <translation>Ma trận ban đầu</translation>
    </message>
    <message>
      <source>First value of {name}</source>
      <translation>Giá trị đầu của {name}</translation>
    </message>
    <message>
      <source>Fisher scoring</source>
      <translation>Fisher scoring</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>Khớp</translation>
    </message>
    <message>
      <source>Fit a model to data, and see whether to trust the answer.</source>
      <translation>Khớp mô hình với dữ liệu và xem đáp án có đáng tin không.</translation>
    </message>
    <message>
      <source>Fit again without the selected targets</source>
      <translation>Khớp lại, bỏ các mục tiêu đã chọn</translation>
    </message>
    <message>
      <source>Fit by row</source>
      <translation>Độ khớp theo hàng</translation>
    </message>
    <message>
      <source>Fit by target</source>
      <translation>Theo mục tiêu</translation>
    </message>
    <message>
      <source>Fit each row as a separate observation</source>
      <translation>Khớp mỗi hàng như một quan sát riêng</translation>
    </message>
    <message>
      <source>Fit the model with this method.</source>
      <translation>Khớp mô hình bằng phương pháp này.</translation>
    </message>
    <message>
      <source>Fits a normal to the posterior, and corrects it by weights. Quick with large data, and doubtful unless the posterior is near to normal.</source>
      <translation>Khớp một phân phối chuẩn với hậu nghiệm, rồi hiệu chỉnh bằng trọng số. Nhanh với dữ liệu lớn, và đáng ngờ nếu hậu nghiệm không gần chuẩn.</translation>
    </message>
    <message>
      <source>Fitted</source>
      <translation>Cách khớp</translation>
    </message>
    <message>
      <source>Fitted as censored, since only a range is known.</source>
      <translation>Được khớp như quan sát bị kiểm duyệt, vì chỉ biết khoảng.</translation>
    </message>
    <message>
      <source>Fitting the data up to {cutoff} ({number} of {count})</source>
      <translation>Đang khớp dữ liệu đến {cutoff} ({number} trên {count})</translation>
    </message>
    <message>
      <source>Five compartments calibrated to notifications and two prevalence surveys. The posterior is so narrow that plain importance sampling fails, and IMIS closes in on it round by round. The decision asks what screening would cost a province of a million people, and how many cases it would avert. The rates and costs are illustrative and describe no real place. The data are simulated, from the values marked as the truth.</source>
      <translation>Năm ngăn được hiệu chỉnh theo số ca báo cáo và hai cuộc điều tra tỷ lệ hiện mắc. Hậu nghiệm hẹp đến mức lấy mẫu theo trọng số thông thường thất bại, còn IMIS tiến sát qua từng vòng. Phần quyết định hỏi sàng lọc sẽ tốn bao nhiêu cho một tỉnh một triệu dân và ngăn được bao nhiêu ca. Các tỷ suất và chi phí chỉ để minh họa, không mô tả nơi nào có thật. Dữ liệu được mô phỏng từ các giá trị đánh dấu là giá trị thật.</translation>
    </message>
    <message>
      <source>Fix {name} at</source>
      <translation>Cố định {name} bằng</translation>
    </message>
    <message>
      <source>Fixed cost</source>
      <translation>Chi phí cố định</translation>
    </message>
    <message>
      <source>Flows</source>
      <translation>Các dòng</translation>
    </message>
    <message>
      <source>Flows are rates, so a treatment effect on them is a hazard ratio.</source>
      <translation>Dòng chảy là tốc độ, nên hiệu quả điều trị lên chúng là tỷ số nguy cơ tức thời.</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Thư mục</translation>
    </message>
    <message>
      <source>Follow the cloud</source>
      <translation>Bám theo đám mây</translation>
    </message>
    <message>
      <source>Follow-up of each person</source>
      <translation>Thời gian theo dõi mỗi người</translation>
    </message>
    <message>
      <source>Followed over time under each strategy, here and in the report.</source>
      <translation>Được theo dõi theo thời gian dưới từng chiến lược, ở đây và trong báo cáo.</translation>
    </message>
    <message>
      <source>For a force that changes over the years, ages must be in years.</source>
      <translation>Khi lực lây nhiễm thay đổi theo năm, tuổi phải tính bằng năm.</translation>
    </message>
    <message>
      <source>For a forecasting hub</source>
      <translation>Cho trung tâm dự báo</translation>
    </message>
    <message>
      <source>For a last row that adds up the others.</source>
      <translation>Cho hàng cuối là tổng của các hàng khác.</translation>
    </message>
    <message>
      <source>For a row that has the time of a dose. A trough is just before it.</source>
      <translation>Cho hàng có cùng thời điểm với một liều. Nồng độ đáy được đo ngay trước liều.</translation>
    </message>
    <message>
      <source>For a state or a quantity, per year. For an arrow, each time that it is taken.</source>
      <translation>Với trạng thái hoặc đại lượng: mỗi năm. Với mũi tên: mỗi lần đi qua.</translation>
    </message>
    <message>
      <source>For a state, per person and year. For a flow, each time that someone takes it.</source>
      <translation>Với trạng thái: mỗi người mỗi năm. Với dòng: mỗi lần có người đi qua.</translation>
    </message>
    <message>
      <source>For a table of points that were read off a published Kaplan–Meier curve.</source>
      <translation>Dành cho bảng các điểm đọc từ một đường Kaplan–Meier đã công bố.</translation>
    </message>
    <message>
      <source>For a table with a column for each date or year.</source>
      <translation>Dành cho bảng có một cột cho mỗi ngày hoặc mỗi năm.</translation>
    </message>
    <message>
      <source>For a unit of time that is not on the list: 26 for fortnights.</source>
      <translation>Cho đơn vị thời gian không có trong danh sách: 26 nếu đơn vị là hai tuần.</translation>
    </message>
    <message>
      <source>For counts that are split, as by sex, and are fitted as one.</source>
      <translation>Dành cho số đếm được tách ra, như theo giới tính, và được khớp chung.</translation>
    </message>
    <message>
      <source>For each person who gets here, on top of what came before. It is not discounted.</source>
      <translation>Cho mỗi người đến đây, cộng thêm vào phần trước đó. Không chiết khấu.</translation>
    </message>
    <message>
      <source>For each planned study we simulated results from every draw, and took the expected value of sample information (EVSI) by regression on their sufficient statistics (Strong et al. 2015).</source>
      <translation>Với mỗi nghiên cứu dự kiến, chúng tôi mô phỏng kết quả từ từng mẫu rút, và tính giá trị kỳ vọng của thông tin mẫu (EVSI) bằng hồi quy trên các thống kê đủ của chúng (Strong et al. 2015).</translation>
    </message>
    <message>
      <source>For each row of</source>
      <translation>Cho mỗi hàng của</translation>
    </message>
    <message>
      <source>For each year.</source>
      <translation>Cho mỗi năm.</translation>
    </message>
    <message>
      <source>For extrapolations, such as death_rate(60 + t). It has no part in the fit.</source>
      <translation>Dùng cho ngoại suy, như death_rate(60 + t). Không tham gia vào việc khớp.</translation>
    </message>
    <message>
      <source>For grouped data, the column that says how many each row stands for.</source>
      <translation>Với dữ liệu đã gộp nhóm: cột cho biết mỗi hàng đại diện cho bao nhiêu quan sát.</translation>
    </message>
    <message>
      <source>For how many years</source>
      <translation>Trong bao nhiêu năm</translation>
    </message>
    <message>
      <source>For interval censoring: the event came after the time above, and no later than this.</source>
      <translation>Với kiểm duyệt khoảng: biến cố xảy ra sau thời điểm ở trên và không muộn hơn thời điểm này.</translation>
    </message>
    <message>
      <source>For labels that differ only in case.</source>
      <translation>Cho các nhãn chỉ khác nhau ở chữ hoa, chữ thường.</translation>
    </message>
    <message>
      <source>For one parameter: brackets the place where the score is zero, and halves the bracket.</source>
      <translation>Cho một tham số: tìm khoảng chứa nghiệm của hàm score rồi chia đôi dần.</translation>
    </message>
    <message>
      <source>For one who reaches the node before. One branch may take the rest.</source>
      <translation>Với người đã đến nút trước. Một nhánh có thể nhận phần còn lại.</translation>
    </message>
    <message>
      <source>For other people than the targets describe</source>
      <translation>Cho những người khác với người mà mục tiêu mô tả</translation>
    </message>
    <message>
      <source>For people who have just entered their state.</source>
      <translation>Với những người vừa vào trạng thái của mình.</translation>
    </message>
    <message>
      <source>For stochastic dynamics with no priors. It climbs a smooth surface through a particle filter’s estimates, and gives standard errors and profile intervals.</source>
      <translation>Dành cho động lực ngẫu nhiên không có tiên nghiệm. Nó leo trên mặt trơn đi qua các ước lượng của bộ lọc hạt, và cho sai số chuẩn cùng khoảng profile.</translation>
    </message>
    <message>
      <source>For stochastic dynamics. A particle filter estimates the likelihood, and the chains that use it draw from the exact posterior.</source>
      <translation>Dành cho động lực ngẫu nhiên. Bộ lọc hạt ước lượng hàm hợp lý, và các chuỗi dùng nó lấy mẫu từ hậu nghiệm chính xác.</translation>
    </message>
    <message>
      <source>For the chance that the outbreak has ended, tick the infected states on the Curves tab.</source>
      <translation>Để biết khả năng vụ dịch đã kết thúc, hãy đánh dấu các trạng thái nhiễm ở thẻ Đường cong.</translation>
    </message>
    <message>
      <source>For the population</source>
      <translation>Cho quần thể</translation>
    </message>
    <message>
      <source>For the population, that is {amount} less than it costs.</source>
      <translation>Với cả quần thể, giá trị đó thấp hơn chi phí {amount}.</translation>
    </message>
    <message>
      <source>For the population, that is {amount} more than it costs.</source>
      <translation>Với cả quần thể, giá trị đó cao hơn chi phí {amount}.</translation>
    </message>
    <message>
      <source>For the probabilistic sensitivity analysis we sampled from the same likelihood, with the stated priors and otherwise flat ones, and used {draws:,} whole parameter sets (seed {seed}), the same for every strategy; any parameter that no target informs was drawn from its prior. Incremental cost-effectiveness ratios (ICERs) are ratios of means.</source>
      <translation>Để phân tích độ nhạy xác suất, chúng tôi lấy mẫu từ chính hàm hợp lý đó, với các tiên nghiệm đã nêu và tiên nghiệm phẳng cho phần còn lại, và dùng {draws:,} bộ tham số nguyên vẹn (hạt giống {seed}), như nhau cho mọi chiến lược; tham số nào không được mục tiêu cho thông tin thì được rút từ tiên nghiệm. Tỷ số chi phí–hiệu quả tăng thêm (ICER) là tỷ số của các trung bình.</translation>
    </message>
    <message>
      <source>For the value of information to all of them.</source>
      <translation>Để tính giá trị thông tin cho tất cả họ.</translation>
    </message>
    <message>
      <source>For times to an event, the check also used Cox–Snell residuals (Cox and Snell 1968).</source>
      <translation>Với thời gian đến biến cố, phép kiểm tra còn dùng phần dư Cox–Snell (Cox và Snell 1968).</translation>
    </message>
    <message>
      <source>For {names} the chains are worth only {ess:,.0f} independent draws. At least {needed} are needed.</source>
      <translation>Với {names}, các chuỗi chỉ tương đương {ess:,.0f} mẫu độc lập. Cần ít nhất {needed}.</translation>
    </message>
    <message>
      <source>For {names}, errors were normal on the stated scale, with the width of the published interval.</source>
      <translation>Với {names}, sai số có phân phối chuẩn trên thang đo đã nêu, với độ rộng theo khoảng đã công bố.</translation>
    </message>
    <message>
      <source>For {names}, the model had to fall within a stated range.</source>
      <translation>Với {names}, mô hình phải nằm trong một khoảng đã nêu.</translation>
    </message>
    <message>
      <source>For {people} people a year over {years:g} years, discounted at {rate}, the EVPI is {amount}.</source>
      <translation>Với {people} người mỗi năm trong {years:g} năm, chiết khấu {rate}, EVPI là {amount}.</translation>
    </message>
    <message>
      <source>Forecast</source>
      <translation>Dự báo</translation>
    </message>
    <message>
      <source>Forget clicked starts</source>
      <translation>Bỏ các điểm đã nhấp</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>Công thức</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Tiến</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Từ</translation>
    </message>
    <message>
      <source>From 0 to 1</source>
      <translation>Từ 0 đến 1</translation>
    </message>
    <message>
      <source>From 1 to {most:,} particles can be shown.</source>
      <translation>Có thể hiển thị từ 1 đến {most:,} hạt.</translation>
    </message>
    <message>
      <source>From infection to being counted</source>
      <translation>Từ khi nhiễm đến khi được đếm</translation>
    </message>
    <message>
      <source>From now on</source>
      <translation>Từ nay trở đi</translation>
    </message>
    <message>
      <source>From now on, the fitted past stays as it was. Had it differed, it may change.</source>
      <translation>Từ nay trở đi: quá khứ đã khớp giữ nguyên. Nếu quá khứ đã khác: nó có thể thay đổi.</translation>
    </message>
    <message>
      <source>From one infection to those that it causes. With dates, times are in days.</source>
      <translation>Từ một ca nhiễm đến các ca do nó gây ra. Khi dùng ngày tháng, thời gian tính bằng ngày.</translation>
    </message>
    <message>
      <source>From other causes, such as death_rate(age + t).</source>
      <translation>Do nguyên nhân khác, như death_rate(age + t).</translation>
    </message>
    <message>
      <source>From prior to posterior</source>
      <translation>Từ tiên nghiệm đến hậu nghiệm</translation>
    </message>
    <message>
      <source>From start to finish, with preparing the model, it took {seconds} s.</source>
      <translation>Từ đầu đến cuối, kể cả việc chuẩn bị mô hình, mất {seconds} s.</translation>
    </message>
    <message>
      <source>From state</source>
      <translation>Từ trạng thái</translation>
    </message>
    <message>
      <source>From the curvature at the mode</source>
      <translation>Từ độ cong tại mode</translation>
    </message>
    <message>
      <source>From the end of the data</source>
      <translation>Từ cuối dữ liệu</translation>
    </message>
    <message>
      <source>From the given start the search ended at a lower point, of height {first:.6g}. The result is from another start, which reached {best:.6g}.</source>
      <translation>Từ điểm xuất phát đã cho, việc tìm kiếm dừng ở điểm thấp hơn, có độ cao {first:.6g}. Kết quả lấy từ điểm xuất phát khác, đạt {best:.6g}.</translation>
    </message>
    <message>
      <source>From the infected states, R0 is {value}.</source>
      <translation>Theo các trạng thái nhiễm, R0 là {value}.</translation>
    </message>
    <message>
      <source>From the model’s start</source>
      <translation>Từ lúc mô hình bắt đầu</translation>
    </message>
    <message>
      <source>From the prior to the posterior</source>
      <translation>Từ tiên nghiệm đến hậu nghiệm</translation>
    </message>
    <message>
      <source>From the run “{name}”</source>
      <translation>Từ lần chạy “{name}”</translation>
    </message>
    <message>
      <source>From “{file}”. Edits here go into a copy, never into that file.</source>
      <translation>Từ “{file}”. Chỉnh sửa ở đây được ghi vào bản sao, không bao giờ vào tệp đó.</translation>
    </message>
    <message>
      <source>Function</source>
      <translation>Hàm</translation>
    </message>
    <message>
      <source>Further outcomes</source>
      <translation>Kết cục khác</translation>
    </message>
    <message>
      <source>Future values of columns</source>
      <translation>Giá trị tương lai của các cột</translation>
    </message>
    <message>
      <source>Gamma: time ratios</source>
      <translation>Gamma: tỷ số thời gian</translation>
    </message>
    <message>
      <source>Gelman–Rubin</source>
      <translation>Gelman–Rubin</translation>
    </message>
    <message>
      <source>General mortality</source>
      <translation>Tử vong chung</translation>
    </message>
    <message>
      <source>General mortality…</source>
      <translation>Tử vong chung…</translation>
    </message>
    <message>
      <source>Generalised gamma: time ratios</source>
      <translation>Gamma tổng quát: tỷ số thời gian</translation>
    </message>
    <message>
      <source>Generation {generation}</source>
      <translation>Thế hệ {generation}</translation>
    </message>
    <message>
      <source>Genetic linkage</source>
      <translation>Liên kết gen</translation>
    </message>
    <message>
      <source>Give</source>
      <translation>Cho</translation>
    </message>
    <message>
      <source>Give a number for each year, with commas between. The last holds for all later years. The budget is in the report once you have set any of these.</source>
      <translation>Nhập một số cho mỗi năm, cách nhau bằng dấu phẩy. Số cuối áp dụng cho các năm sau. Ngân sách có trong báo cáo khi bạn đã đặt một trong các mục này.</translation>
    </message>
    <message>
      <source>Give at least one state and its value under “initial”.</source>
      <translation>Hãy cho ít nhất một trạng thái và giá trị của nó trong “initial”.</translation>
    </message>
    <message>
      <source>Give each “{column}” its own trajectory</source>
      <translation>Cho mỗi “{column}” một quỹ đạo riêng</translation>
    </message>
    <message>
      <source>Give either “discount” or “discount_per_unit”, and not both.</source>
      <translation>Hãy cho “discount” hoặc “discount_per_unit”, không phải cả hai.</translation>
    </message>
    <message>
      <source>Give every subgroup a share, or none. The shares must add up to 1, and add up to {total:g}.</source>
      <translation>Hãy cho mọi phân nhóm một tỷ lệ, hoặc không nhóm nào. Tổng các tỷ lệ phải bằng 1, nhưng đang là {total:g}.</translation>
    </message>
    <message>
      <source>Give the additional doses</source>
      <translation>Thêm các liều bổ sung</translation>
    </message>
    <message>
      <source>Give the chance of the event in the control arm.</source>
      <translation>Hãy cho xác suất xảy ra biến cố ở nhánh đối chứng.</translation>
    </message>
    <message>
      <source>Give the numbers at risk, or how many patients began, for “{arm}”.</source>
      <translation>Hãy nhập số người còn nguy cơ, hoặc số bệnh nhân ban đầu, của “{arm}”.</translation>
    </message>
    <message>
      <source>Give the probability of “{category}”, or leave all of them empty.</source>
      <translation>Hãy cho xác suất của “{category}”, hoặc để trống tất cả.</translation>
    </message>
    <message>
      <source>Give the share of the people who have the event during the study.</source>
      <translation>Hãy cho tỷ lệ người gặp biến cố trong thời gian nghiên cứu.</translation>
    </message>
    <message>
      <source>Give the standard deviation between one person and another.</source>
      <translation>Hãy cho độ lệch chuẩn giữa người này và người khác.</translation>
    </message>
    <message>
      <source>Give the time for which each person is followed, in the unit of time of the rate.</source>
      <translation>Hãy cho thời gian theo dõi mỗi người, theo đơn vị thời gian của tỷ suất.</translation>
    </message>
    <message>
      <source>Give the “Date of time 0”, such as {text}, on the tab “Time and jumps”.</source>
      <translation>Hãy điền “Ngày của thời điểm 0”, chẳng hạn {text}, ở thẻ “Thời gian, bước nhảy”.</translation>
    </message>
    <message>
      <source>Given when</source>
      <translation>Áp dụng khi</translation>
    </message>
    <message>
      <source>Gives a name to each cost, utility and probability that is a plain number.</source>
      <translation>Đặt tên cho mỗi chi phí, thỏa dụng và xác suất đang là một con số.</translation>
    </message>
    <message>
      <source>Gives that range to each fixed input that has none. A probability’s ends at 1.</source>
      <translation>Gán khoảng đó cho mỗi đầu vào cố định chưa có khoảng. Khoảng của xác suất dừng ở 1.</translation>
    </message>
    <message>
      <source>Gives the target the family of the selected row, in all its groups.</source>
      <translation>Gán cho mục tiêu họ của hàng đã chọn, ở mọi nhóm.</translation>
    </message>
    <message>
      <source>Go on for more iterations</source>
      <translation>Chạy thêm bước lặp</translation>
    </message>
    <message>
      <source>Go on until the ESS is at least this.</source>
      <translation>Chạy đến khi ESS đạt ít nhất mức này.</translation>
    </message>
    <message>
      <source>Go on until the draws are worth this many independent ones; with a simulator, 1,000.</source>
      <translation>Chạy đến khi các mẫu rút tương đương chừng này mẫu độc lập; với trình mô phỏng là 1000.</translation>
    </message>
    <message>
      <source>Go on with a larger budget</source>
      <translation>Chạy tiếp với ngân sách lớn hơn</translation>
    </message>
    <message>
      <source>Go to this step</source>
      <translation>Đến bước này</translation>
    </message>
    <message>
      <source>Goes on in</source>
      <translation>Tiếp tục ở</translation>
    </message>
    <message>
      <source>Gompertz</source>
      <translation>Gompertz</translation>
    </message>
    <message>
      <source>Gompertz: hazard ratios</source>
      <translation>Gompertz: tỷ số nguy cơ</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>Tốt</translation>
    </message>
    <message>
      <source>Gradient and matrix</source>
      <translation>Gradient và ma trận</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>Hy Lạp</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Nhóm</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>Nhóm {number}</translation>
    </message>
    <message>
      <source>Groups of parameters</source>
      <translation>Các nhóm tham số</translation>
    </message>
    <message>
      <source>Growth, decay, saturation or a peak, or any formula of your own.</source>
      <translation>Tăng trưởng, suy giảm, bão hòa, một đỉnh, hoặc công thức của riêng bạn.</translation>
    </message>
    <message>
      <source>Had the past differed</source>
      <translation>Nếu quá khứ đã khác</translation>
    </message>
    <message>
      <source>Hardly any draw meets the constraints and bounds, so the uncertainty cannot be sampled.</source>
      <translation>Hầu như không mẫu nào thỏa các ràng buộc và biên, nên không lấy mẫu được độ bất định.</translation>
    </message>
    <message>
      <source>Hazard</source>
      <translation>Nguy cơ tức thời</translation>
    </message>
    <message>
      <source>Hazard ratio</source>
      <translation>Tỷ số nguy cơ tức thời</translation>
    </message>
    <message>
      <source>Healthy, Sick, Sicker, Dead</source>
      <translation>Khỏe, Bệnh, Bệnh_nặng, Tử_vong</translation>
    </message>
    <message>
      <source>Held in every draw: {values}. The other parameters are drawn as before.</source>
      <translation>Giữ cố định trong mọi mẫu: {values}. Các tham số khác được rút như trước.</translation>
    </message>
    <message>
      <source>Help page</source>
      <translation>Trang trợ giúp</translation>
    </message>
    <message>
      <source>Hidden states</source>
      <translation>Trạng thái ẩn</translation>
    </message>
    <message>
      <source>Hierarchical pharmacokinetics: each subject has a trajectory of their own after an oral dose, with rates drawn from those of the population. Data from a study by Robert Upton, in Boeckmann, Sheiner and Beal (1994), NONMEM Users Guide: Part V, as given in R.</source>
      <translation>Dược động học phân cấp: mỗi đối tượng có quỹ đạo riêng sau một liều uống, với các tốc độ rút từ phân phối của quần thể. Dữ liệu từ nghiên cứu của Robert Upton, trong Boeckmann, Sheiner và Beal (1994), NONMEM Users Guide: Part V, theo R.</translation>
    </message>
    <message>
      <source>High</source>
      <translation>Cao</translation>
    </message>
    <message>
      <source>Hold its last value</source>
      <translation>Giữ giá trị cuối</translation>
    </message>
    <message>
      <source>Hold the end values</source>
      <translation>Giữ các giá trị ở hai đầu</translation>
    </message>
    <message>
      <source>Hold the run where it is.</source>
      <translation>Giữ lần chạy ở nguyên chỗ.</translation>
    </message>
    <message>
      <source>Hold the value before</source>
      <translation>Giữ giá trị trước đó</translation>
    </message>
    <message>
      <source>Hold “{column}” at {value}</source>
      <translation>Giữ “{column}” ở mức {value}</translation>
    </message>
    <message>
      <source>Horizon</source>
      <translation>Khung thời gian</translation>
    </message>
    <message>
      <source>How a total divides up, as with genotypes or causes of death.</source>
      <translation>Cách một tổng được chia ra, như kiểu gen hoặc nguyên nhân tử vong.</translation>
    </message>
    <message>
      <source>How certain the decision is</source>
      <translation>Mức chắc chắn của quyết định</translation>
    </message>
    <message>
      <source>How it is read</source>
      <translation>Cách đọc</translation>
    </message>
    <message>
      <source>How long each row was followed.</source>
      <translation>Thời gian theo dõi của mỗi hàng.</translation>
    </message>
    <message>
      <source>How long the campaign takes, at an even pace.</source>
      <translation>Chiến dịch kéo dài bao lâu, với nhịp độ đều.</translation>
    </message>
    <message>
      <source>How long the full effect lasts.</source>
      <translation>Hiệu quả đầy đủ kéo dài bao lâu.</translation>
    </message>
    <message>
      <source>How long the ratio then takes to reach 1.</source>
      <translation>Sau đó bao lâu thì tỷ số về 1.</translation>
    </message>
    <message>
      <source>How long to run the model for, in this plot.</source>
      <translation>Chạy mô hình trong bao lâu ở biểu đồ này.</translation>
    </message>
    <message>
      <source>How many are infectious when the model starts. Below 1, it stands for a later arrival.</source>
      <translation>Số người đang lây khi mô hình bắt đầu. Dưới 1 nghĩa là bệnh xâm nhập muộn hơn.</translation>
    </message>
    <message>
      <source>How many are infectious when the model starts. It is rounded to a whole number.</source>
      <translation>Số người có khả năng lây khi mô hình bắt đầu. Giá trị được làm tròn thành số nguyên.</translation>
    </message>
    <message>
      <source>How many are shown here. The fit is not changed.</source>
      <translation>Số hạt hiển thị ở đây. Kết quả khớp không đổi.</translation>
    </message>
    <message>
      <source>How many fall in each.</source>
      <translation>Số lượng trong mỗi nhóm.</translation>
    </message>
    <message>
      <source>How many more draws to drop from the start of each chain.</source>
      <translation>Số mẫu bỏ thêm ở đầu mỗi chuỗi.</translation>
    </message>
    <message>
      <source>How many of the best sets to report.</source>
      <translation>Số bộ tốt nhất sẽ báo cáo.</translation>
    </message>
    <message>
      <source>How many parameter sets each generation keeps.</source>
      <translation>Số bộ tham số mỗi thế hệ giữ lại.</translation>
    </message>
    <message>
      <source>How many parameter sets to draw from the prior.</source>
      <translation>Số bộ tham số rút từ tiên nghiệm.</translation>
    </message>
    <message>
      <source>How many parameter sets to try.</source>
      <translation>Số bộ tham số sẽ thử.</translation>
    </message>
    <message>
      <source>How many people an infectious case infects in a year, if all are susceptible.</source>
      <translation>Số người mà một ca bệnh lây cho trong một năm, nếu tất cả đều cảm nhiễm.</translation>
    </message>
    <message>
      <source>How many people one case infects while everyone is susceptible and nothing is done.</source>
      <translation>Số người mà một ca bệnh lây cho khi mọi người đều cảm nhiễm và chưa có can thiệp.</translation>
    </message>
    <message>
      <source>How many people there are in all, or the column that holds each region's.</source>
      <translation>Tổng số người, hoặc cột chứa dân số của từng vùng.</translation>
    </message>
    <message>
      <source>How many runs of the filter the estimate rests on. Four times as many halve its Monte Carlo error.</source>
      <translation>Ước lượng dựa trên bao nhiêu lần chạy bộ lọc. Gấp bốn lần thì sai số Monte Carlo giảm một nửa.</translation>
    </message>
    <message>
      <source>How many sets to draw from the prior at first. Left empty, ten times those of a round.</source>
      <translation>Số bộ rút từ tiên nghiệm lúc đầu. Nếu để trống, gấp mười lần số mẫu một vòng.</translation>
    </message>
    <message>
      <source>How many starts to report the best of. With 1, others are only used to check the result. If empty, as many as the model's cost allows.</source>
      <translation>Báo cáo kết quả tốt nhất trong bao nhiêu điểm xuất phát. Với 1, các điểm khác chỉ dùng để kiểm tra. Nếu để trống, tùy theo chi phí tính mô hình.</translation>
    </message>
    <message>
      <source>How many the filter follows, rounded up to a multiple of 16. Left empty, enough to give the log-likelihood an sd near 0.5.</source>
      <translation>Số hạt mà bộ lọc theo dõi, làm tròn lên bội của 16. Để trống thì lấy đủ để log hợp lý có độ lệch chuẩn gần 0,5.</translation>
    </message>
    <message>
      <source>How many times a step may be halved where the posterior is narrow. 0 gives textbook NUTS.</source>
      <translation>Số lần một bước được chia đôi ở nơi hậu nghiệm hẹp. 0 cho NUTS như trong sách.</translation>
    </message>
    <message>
      <source>How many times a trajectory may double in length.</source>
      <translation>Số lần một quỹ đạo được gấp đôi độ dài.</translation>
    </message>
    <message>
      <source>How many to draw from the approximation, and weigh. Left empty, from 20,000 for small data down to 1,000 for large.</source>
      <translation>Số mẫu rút từ xấp xỉ để gán trọng số. Nếu để trống: từ 20 000 với dữ liệu nhỏ xuống 1 000 với dữ liệu lớn.</translation>
    </message>
    <message>
      <source>How many to keep from each chain. Left empty, the chains run until the result is dependable.</source>
      <translation>Số mẫu giữ lại từ mỗi chuỗi. Nếu để trống, các chuỗi chạy đến khi kết quả đáng tin cậy.</translation>
    </message>
    <message>
      <source>How much it varies from case to case.</source>
      <translation>Mức độ khác nhau giữa các ca.</translation>
    </message>
    <message>
      <source>How much they changed it is estimated. The Priors page has other shapes.</source>
      <translation>Mức thay đổi sẽ được ước lượng. Trang tiên nghiệm có các dạng khác.</translation>
    </message>
    <message>
      <source>How often this jump repeats must not depend on a parameter. Add the same parameter after “At” and “until”, as in “time + lag”; or, with a fixed start, leave “until” empty.</source>
      <translation>Số lần lặp của bước nhảy này không được phụ thuộc vào tham số. Hãy cộng cùng một tham số sau “Tại” và “đến”, như “time + lag”; hoặc, nếu điểm đầu cố định, để trống “đến”.</translation>
    </message>
    <message>
      <source>How often this jump repeats must not depend on a parameter. Add the same parameter to “at” and to “until”, as in “time + lag”; or, with a fixed start, leave “until” out.</source>
      <translation>Số lần lặp của bước nhảy này không được phụ thuộc vào tham số. Hãy cộng cùng một tham số vào “at” và “until”, như “time + lag”; hoặc, nếu thời điểm bắt đầu cố định, hãy bỏ “until”.</translation>
    </message>
    <message>
      <source>How one column is read</source>
      <translation>Cách đọc một cột</translation>
    </message>
    <message>
      <source>How should “{name}” be read?</source>
      <translation>Nên đọc “{name}” thế nào?</translation>
    </message>
    <message>
      <source>How the data scatter about the model.</source>
      <translation>Cách dữ liệu phân tán quanh mô hình.</translation>
    </message>
    <message>
      <source>How the file writes fractions.</source>
      <translation>Cách tệp viết phần thập phân.</translation>
    </message>
    <message>
      <source>How the points scatter about the curve.</source>
      <translation>Cách các điểm phân tán quanh đường cong.</translation>
    </message>
    <message>
      <source>How {arrow} is given</source>
      <translation>Cách cho {arrow}</translation>
    </message>
    <message>
      <source>How {name} enters</source>
      <translation>Cách đưa {name} vào</translation>
    </message>
    <message>
      <source>ICER</source>
      <translation>ICER</translation>
    </message>
    <message>
      <source>ICER at high</source>
      <translation>ICER ở mức cao</translation>
    </message>
    <message>
      <source>ICER at low</source>
      <translation>ICER ở mức thấp</translation>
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
      <translation>IMIS (mômen)</translation>
    </message>
    <message>
      <source>IMIS by moments</source>
      <translation>IMIS theo mômen</translation>
    </message>
    <message>
      <source>If effects are discounted at another rate than costs.</source>
      <translation>Nếu hiệu quả được chiết khấu theo tỷ lệ khác chi phí.</translation>
    </message>
    <message>
      <source>If empty, it moves on when the table gains rows.</source>
      <translation>Nếu để trống, ngày này sẽ dời theo khi bảng có thêm hàng.</translation>
    </message>
    <message>
      <source>If the model is right, the residuals scatter like standard normal values: no trend, and about 95% between the dashed lines. Above 0 the model is too low. Those of counts and censored values are randomised.</source>
      <translation>Nếu mô hình đúng, phần dư phân tán như các giá trị chuẩn tắc: không có xu hướng, và khoảng 95% nằm giữa hai đường nét đứt. Trên 0 nghĩa là mô hình quá thấp. Phần dư của số đếm và giá trị bị kiểm duyệt được ngẫu nhiên hóa.</translation>
    </message>
    <message>
      <source>If the table holds several samples, the column that tells them apart.</source>
      <translation>Nếu bảng có nhiều mẫu: cột phân biệt chúng.</translation>
    </message>
    <message>
      <source>Ignore</source>
      <translation>Bỏ qua</translation>
    </message>
    <message>
      <source>Illness multiplies them by a hazard ratio.</source>
      <translation>Khi mắc bệnh, mức này được nhân với một tỷ số nguy cơ.</translation>
    </message>
    <message>
      <source>Impact</source>
      <translation>Tác động</translation>
    </message>
    <message>
      <source>In a back-test the model was fitted again to the data up to each of {count} earlier times. We scored its forecasts by coverage and the weighted interval score (Bracher et al. 2021), beside a forecast of no change.</source>
      <translation>Trong kiểm tra ngược, mô hình được khớp lại với dữ liệu đến từng thời điểm trong {count} thời điểm trước đó. Chúng tôi chấm các dự báo bằng độ bao phủ và điểm khoảng có trọng số (Bracher et al. 2021), bên cạnh dự báo không thay đổi.</translation>
    </message>
    <message>
      <source>In a model that moves in steps, this time must not depend on a parameter.</source>
      <translation>Trong mô hình đi theo bước, thời điểm này không được phụ thuộc tham số.</translation>
    </message>
    <message>
      <source>In a project with dates, time counts the days from this one.</source>
      <translation>Trong dự án có ngày tháng, thời gian là số ngày kể từ ngày này.</translation>
    </message>
    <message>
      <source>In all, one iteration in {every:,} was kept.</source>
      <translation>Tính chung, cứ {every:,} vòng lặp thì giữ một.</translation>
    </message>
    <message>
      <source>In any order. Those that depend only on parameters are reported with the results.</source>
      <translation>Thứ tự tùy ý. Phương trình chỉ phụ thuộc tham số sẽ được báo cáo cùng kết quả.</translation>
    </message>
    <message>
      <source>In each draw, all strategies go on from one course that the data could have come from.</source>
      <translation>Trong mỗi mẫu, mọi chiến lược đi tiếp từ cùng một diễn biến có thể đã sinh ra dữ liệu.</translation>
    </message>
    <message>
      <source>In extrapolations, the hazard of “{name}” was never below that of the general population.</source>
      <translation>Khi ngoại suy, nguy cơ tức thời của “{name}” không bao giờ thấp hơn của dân số chung.</translation>
    </message>
    <message>
      <source>In range, %</source>
      <translation>Trong phạm vi, %</translation>
    </message>
    <message>
      <source>In the base case “{strategy}” is best instead. The means over the draws are the better guide, as they allow for the uncertainty.</source>
      <translation>Trong trường hợp cơ sở thì “{strategy}” lại tốt nhất. Trung bình các mẫu rút đáng tin hơn, vì có tính đến độ bất định.</translation>
    </message>
    <message>
      <source>In the base case, “{strategy}” costs {ratio} gained, against “{comparator}”.</source>
      <translation>Trong trường hợp cơ sở, “{strategy}” tốn {ratio} tăng thêm, so với “{comparator}”.</translation>
    </message>
    <message>
      <source>In the base case, “{strategy}” dominates “{comparator}”.</source>
      <translation>Trong trường hợp cơ sở, “{strategy}” vượt trội “{comparator}”.</translation>
    </message>
    <message>
      <source>In the base case, “{strategy}” is dominated by “{comparator}”.</source>
      <translation>Trong trường hợp cơ sở, “{strategy}” bị “{comparator}” vượt trội.</translation>
    </message>
    <message>
      <source>In the base case, “{strategy}” saves {ratio} lost, against “{comparator}”.</source>
      <translation>Trong trường hợp cơ sở, “{strategy}” tiết kiệm {ratio} mất đi, so với “{comparator}”.</translation>
    </message>
    <message>
      <source>In the model's unit of time: 1/12 for monthly cycles in years.</source>
      <translation>Theo đơn vị thời gian của mô hình: 1/12 cho chu kỳ tháng khi tính bằng năm.</translation>
    </message>
    <message>
      <source>In the model’s unit of time.</source>
      <translation>Theo đơn vị thời gian của mô hình.</translation>
    </message>
    <message>
      <source>In the order of worsening, with death last.</source>
      <translation>Theo thứ tự nặng dần, tử vong ở cuối.</translation>
    </message>
    <message>
      <source>In {name}, {count:,} of {rows:,} observations were interval-censored.</source>
      <translation>Trong {name}, {count:,} trên {rows:,} quan sát bị kiểm duyệt khoảng.</translation>
    </message>
    <message>
      <source>In {name}, {count:,} of {rows:,} observations were left-censored.</source>
      <translation>Trong {name}, {count:,} trên {rows:,} quan sát bị kiểm duyệt trái.</translation>
    </message>
    <message>
      <source>In {name}, {count:,} of {rows:,} observations were left-truncated (late entry).</source>
      <translation>Trong {name}, {count:,} trên {rows:,} quan sát bị cắt cụt trái (vào muộn).</translation>
    </message>
    <message>
      <source>In {name}, {count:,} of {rows:,} observations were right-censored.</source>
      <translation>Trong {name}, {count:,} trên {rows:,} quan sát bị kiểm duyệt phải.</translation>
    </message>
    <message>
      <source>In “{target}”: {said}</source>
      <translation>Trong “{target}”: {said}</translation>
    </message>
    <message>
      <source>Include interactions</source>
      <translation>Gồm cả tương tác</translation>
    </message>
    <message>
      <source>Increment</source>
      <translation>Phần tăng</translation>
    </message>
    <message>
      <source>Incremental ICER</source>
      <translation>ICER tăng dần</translation>
    </message>
    <message>
      <source>Incremental mixture importance sampling</source>
      <translation>Lấy mẫu theo trọng số hỗn hợp tăng dần</translation>
    </message>
    <message>
      <source>Individuals moved in chain-binomial steps of length {step}.</source>
      <translation>Các cá thể chuyển theo các bước chuỗi nhị thức dài {step}.</translation>
    </message>
    <message>
      <source>Infants may still have their mothers' antibodies.</source>
      <translation>Trẻ nhỏ có thể vẫn còn kháng thể của mẹ.</translation>
    </message>
    <message>
      <source>Infected states</source>
      <translation>Các trạng thái nhiễm</translation>
    </message>
    <message>
      <source>Infection changes in the same proportion.</source>
      <translation>Sự lây nhiễm thay đổi theo cùng tỷ lệ.</translation>
    </message>
    <message>
      <source>Infectious at the start</source>
      <translation>Số người lây lúc đầu</translation>
    </message>
    <message>
      <source>Infectious period</source>
      <translation>Thời kỳ lây nhiễm</translation>
    </message>
    <message>
      <source>Influenza in a boarding school</source>
      <translation>Cúm ở trường nội trú</translation>
    </message>
    <message>
      <source>Initial value</source>
      <translation>Giá trị ban đầu</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Đầu vào</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>Đầu vào</translation>
    </message>
    <message>
      <source>Inputs, with their ranges and sources</source>
      <translation>Các đầu vào, cùng khoảng và nguồn</translation>
    </message>
    <message>
      <source>Intervals</source>
      <translation>Các khoảng</translation>
    </message>
    <message>
      <source>Intervals are 95% Wald intervals, unless stated otherwise.</source>
      <translation>Các khoảng là khoảng Wald 95%, trừ khi nêu khác.</translation>
    </message>
    <message>
      <source>Is the discount rate really {percent:g}% a year? For 3%, write 0.03.</source>
      <translation>Tỷ lệ chiết khấu có thật là {percent:g}% mỗi năm không? Với 3%, hãy viết 0.03.</translation>
    </message>
    <message>
      <source>Is the utility of “{name}” really {value:g}? A year in full health is worth 1. If effects are not QALYs, give their unit.</source>
      <translation>Độ thỏa dụng của “{name}” có thật là {value:g} không? Một năm hoàn toàn khỏe mạnh có giá trị 1. Nếu hiệu quả không tính bằng QALY, hãy cho biết đơn vị.</translation>
    </message>
    <message>
      <source>It changes at the ages</source>
      <translation>Thay đổi ở các tuổi</translation>
    </message>
    <message>
      <source>It changes in the years</source>
      <translation>Thay đổi vào các năm</translation>
    </message>
    <message>
      <source>It changes nothing.</source>
      <translation>Không thay đổi gì.</translation>
    </message>
    <message>
      <source>It comes</source>
      <translation>Xảy ra</translation>
    </message>
    <message>
      <source>It holds a special space, as text copied from a web page does. Type its spaces again.</source>
      <translation>Dòng có dấu cách đặc biệt, như văn bản chép từ trang web. Hãy gõ lại các dấu cách.</translation>
    </message>
    <message>
      <source>It is a yearly rate</source>
      <translation>Đây là tỷ lệ hằng năm</translation>
    </message>
    <message>
      <source>It is an event when</source>
      <translation>Là biến cố khi</translation>
    </message>
    <message>
      <source>It is constant between these. Put commas between them.</source>
      <translation>Giữa các mốc này nó không đổi. Hãy ngăn cách chúng bằng dấu phẩy.</translation>
    </message>
    <message>
      <source>It is dominant: it costs no more, and achieves no less.</source>
      <translation>Nó vượt trội: không tốn hơn và không kém hiệu quả hơn.</translation>
    </message>
    <message>
      <source>It is dominated by “{strategy}”, which costs no more and achieves no less.</source>
      <translation>Nó bị “{strategy}” vượt trội, vì chiến lược đó không tốn hơn và không kém hiệu quả hơn.</translation>
    </message>
    <message>
      <source>It is extendedly dominated: a mixture of two other strategies is better value.</source>
      <translation>Nó bị vượt trội mở rộng: kết hợp hai chiến lược khác đáng giá hơn.</translation>
    </message>
    <message>
      <source>It is for each unit of time</source>
      <translation>Đây là tỷ lệ cho mỗi đơn vị thời gian</translation>
    </message>
    <message>
      <source>It is level after {time}.</source>
      <translation>Sau {time} nó giữ nguyên.</translation>
    </message>
    <message>
      <source>It is not a finite number: look for a division by zero, or the log of a negative number.</source>
      <translation>Đó không phải số hữu hạn: hãy tìm phép chia cho 0, hoặc log của số âm.</translation>
    </message>
    <message>
      <source>It is not clear how “{entry}” applies to the vaccinated. Write it as a flow that is a rate times “{state}”.</source>
      <translation>Không rõ “{entry}” áp dụng thế nào cho người đã tiêm. Hãy viết nó thành một dòng bằng tốc độ nhân với “{state}”.</translation>
    </message>
    <message>
      <source>It is run with no shell. {parameters} and {outputs} stand for the two files.</source>
      <translation>Lệnh chạy không qua shell. {parameters} và {outputs} thay cho hai tệp.</translation>
    </message>
    <message>
      <source>It is the best choice in {chance} of the draws.</source>
      <translation>Đây là lựa chọn tốt nhất trong {chance} số mẫu.</translation>
    </message>
    <message>
      <source>It must be a number</source>
      <translation>Giá trị phải là một số</translation>
    </message>
    <message>
      <source>It must be a whole number</source>
      <translation>Giá trị phải là số nguyên</translation>
    </message>
    <message>
      <source>It must be greater than or equal to {limit}</source>
      <translation>Giá trị phải lớn hơn hoặc bằng {limit}</translation>
    </message>
    <message>
      <source>It must be greater than {limit}</source>
      <translation>Giá trị phải lớn hơn {limit}</translation>
    </message>
    <message>
      <source>It must be less than or equal to {limit}</source>
      <translation>Giá trị phải nhỏ hơn hoặc bằng {limit}</translation>
    </message>
    <message>
      <source>It must be less than {limit}</source>
      <translation>Giá trị phải nhỏ hơn {limit}</translation>
    </message>
    <message>
      <source>It must not reach beyond the range of the old prior.</source>
      <translation>Không được vượt ra ngoài phạm vi của tiên nghiệm cũ.</translation>
    </message>
    <message>
      <source>It needs a name.</source>
      <translation>Cần có tên.</translation>
    </message>
    <message>
      <source>It varies each input that has a distribution, or a range under Inputs.</source>
      <translation>Nó thay đổi từng đầu vào có phân phối, hoặc có khoảng ở mục Đầu vào.</translation>
    </message>
    <message>
      <source>It was made at the end of its last row</source>
      <translation>Bảng được lập vào cuối hàng cuối cùng</translation>
    </message>
    <message>
      <source>Iteration {number}</source>
      <translation>Bước lặp {number}</translation>
    </message>
    <message>
      <source>Iterations</source>
      <translation>Bước lặp</translation>
    </message>
    <message>
      <source>Iterations that tune the sampler and are not kept. Left empty, it lasts until the tuning settles.</source>
      <translation>Các bước lặp để tinh chỉnh bộ lấy mẫu và không được giữ. Nếu để trống, kéo dài đến khi ổn định.</translation>
    </message>
    <message>
      <source>Its Monte Carlo error</source>
      <translation>Sai số Monte Carlo</translation>
    </message>
    <message>
      <source>Its codes have labels: {labels}.</source>
      <translation>Các mã của cột có nhãn: {labels}.</translation>
    </message>
    <message>
      <source>Its dates</source>
      <translation>Ngày của cột</translation>
    </message>
    <message>
      <source>Its decimal mark</source>
      <translation>Dấu thập phân của cột</translation>
    </message>
    <message>
      <source>Its leaves gave the states in which the Markov cohort started.</source>
      <translation>Các lá của cây cho biết đoàn hệ Markov bắt đầu ở những trạng thái nào.</translation>
    </message>
    <message>
      <source>Its levels are put in their natural order: {levels}.</source>
      <translation>Các mức của cột được xếp theo thứ tự tự nhiên: {levels}.</translation>
    </message>
    <message>
      <source>Its mean, in the unit of time: a number, or a range. Counts alone say little about it.</source>
      <translation>Giá trị trung bình, theo đơn vị thời gian: một số hoặc một khoảng. Chỉ riêng số ca cho biết rất ít về nó.</translation>
    </message>
    <message>
      <source>Its people are taken to be evenly spread.</source>
      <translation>Những người trong nhóm được coi là phân bố đều.</translation>
    </message>
    <message>
      <source>Its runs are reused until one of these changes: {files}</source>
      <translation>Các lượt chạy được dùng lại cho đến khi một trong các tệp này thay đổi: {files}</translation>
    </message>
    <message>
      <source>Its states and arrows can be changed afterwards.</source>
      <translation>Có thể sửa các trạng thái và mũi tên sau.</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>Nhật</translation>
    </message>
    <message>
      <source>Jump</source>
      <translation>Bước nhảy</translation>
    </message>
    <message>
      <source>Jump between modes</source>
      <translation>Nhảy giữa các mode</translation>
    </message>
    <message>
      <source>Jumps</source>
      <translation>Bước nhảy</translation>
    </message>
    <message>
      <source>Just after the jump</source>
      <translation>Ngay sau bước nhảy</translation>
    </message>
    <message>
      <source>Just before the jump</source>
      <translation>Ngay trước bước nhảy</translation>
    </message>
    <message>
      <source>Kaplan–Meier</source>
      <translation>Kaplan–Meier</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Giữ lại</translation>
    </message>
    <message>
      <source>Keep as a new run</source>
      <translation>Giữ thành lần chạy mới</translation>
    </message>
    <message>
      <source>Keep one draw in</source>
      <translation>Giữ một mẫu trong</translation>
    </message>
    <message>
      <source>Keep the new script as</source>
      <translation>Lưu tập lệnh mới thành</translation>
    </message>
    <message>
      <source>Keep the present model</source>
      <translation>Giữ mô hình hiện tại</translation>
    </message>
    <message>
      <source>Keep the simulated project in</source>
      <translation>Lưu dự án mô phỏng vào</translation>
    </message>
    <message>
      <source>Keep the window’s version</source>
      <translation>Giữ bản trong cửa sổ</translation>
    </message>
    <message>
      <source>Keep them as typed</source>
      <translation>Giữ như đã nhập</translation>
    </message>
    <message>
      <source>Keeps the prior draws whose simulated data come closest to the targets. It needs no likelihood.</source>
      <translation>Giữ các mẫu tiên nghiệm có dữ liệu mô phỏng gần mục tiêu nhất. Không cần hàm hợp lý.</translation>
    </message>
    <message>
      <source>Kept runs were checked by running {count} of them again, and the simulator did not repeat them. If it is stochastic, seed it from .seed.</source>
      <translation>Đã kiểm tra các lượt mô phỏng đã lưu bằng cách chạy lại {count} lượt, và trình mô phỏng không lặp lại được kết quả. Nếu nó ngẫu nhiên, hãy đặt hạt giống từ .seed.</translation>
    </message>
    <message>
      <source>Kept runs were checked by running {count} of them again, with the same outputs.</source>
      <translation>Đã kiểm tra các lượt mô phỏng đã lưu bằng cách chạy lại {count} lượt, với cùng đầu ra.</translation>
    </message>
    <message>
      <source>Kept runs were checked by running {count} of them again. The outputs have changed, so all were dropped.</source>
      <translation>Đã kiểm tra các lượt mô phỏng đã lưu bằng cách chạy lại {count} lượt. Đầu ra đã thay đổi, nên tất cả đã bị bỏ.</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Loại</translation>
    </message>
    <message>
      <source>Kind of data</source>
      <translation>Loại dữ liệu</translation>
    </message>
    <message>
      <source>Kind of model</source>
      <translation>Loại mô hình</translation>
    </message>
    <message>
      <source>Kind of response</source>
      <translation>Loại biến đáp ứng</translation>
    </message>
    <message>
      <source>Knots</source>
      <translation>Số nút</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>Hàn</translation>
    </message>
    <message>
      <source>L&amp;anguage</source>
      <translation>&amp;Ngôn ngữ (Language)</translation>
    </message>
    <message>
      <source>LOO elpd</source>
      <translation>LOO elpd</translation>
    </message>
    <message>
      <source>Landmark survival</source>
      <translation>Tỷ lệ sống tại các mốc</translation>
    </message>
    <message>
      <source>Large &amp;text for a projector</source>
      <translation>&amp;Chữ lớn cho máy chiếu</translation>
    </message>
    <message>
      <source>Last knot of {name}</source>
      <translation>Nút cuối của {name}</translation>
    </message>
    <message>
      <source>Lasts</source>
      <translation>Kéo dài</translation>
    </message>
    <message>
      <source>Late entry</source>
      <translation>Vào muộn</translation>
    </message>
    <message>
      <source>Latent period</source>
      <translation>Thời kỳ tiềm ẩn</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Để sau</translation>
    </message>
    <message>
      <source>Later by {amount} {unit}</source>
      <translation>Muộn hơn {amount} {unit}</translation>
    </message>
    <message>
      <source>Latest year</source>
      <translation>Năm muộn nhất</translation>
    </message>
    <message>
      <source>Least hazard</source>
      <translation>Nguy cơ tối thiểu</translation>
    </message>
    <message>
      <source>Leave it empty to estimate it.</source>
      <translation>Để trống để ước lượng.</translation>
    </message>
    <message>
      <source>Leave out after</source>
      <translation>Bỏ các hàng sau</translation>
    </message>
    <message>
      <source>Leave out ages below</source>
      <translation>Bỏ các tuổi dưới</translation>
    </message>
    <message>
      <source>Leave out before</source>
      <translation>Bỏ các hàng trước</translation>
    </message>
    <message>
      <source>Leave out the sums that lack a part</source>
      <translation>Bỏ qua các tổng bị thiếu một phần</translation>
    </message>
    <message>
      <source>Leave these empty to estimate each freely, or write formulas such as (1 - theta) / 4.</source>
      <translation>Để trống để ước lượng tự do từng xác suất, hoặc viết công thức như (1 - theta) / 4.</translation>
    </message>
    <message>
      <source>Left out as a row of totals.</source>
      <translation>Bị bỏ qua vì là hàng tổng.</translation>
    </message>
    <message>
      <source>Left out as a row of units.</source>
      <translation>Bị bỏ qua vì là hàng đơn vị.</translation>
    </message>
    <message>
      <source>Left out as a title or notes above the table.</source>
      <translation>Bị bỏ qua vì là tiêu đề hoặc ghi chú phía trên bảng.</translation>
    </message>
    <message>
      <source>Left out as empty.</source>
      <translation>Bị bỏ qua vì trống.</translation>
    </message>
    <message>
      <source>Left out as missing</source>
      <translation>Loại vì thiếu</translation>
    </message>
    <message>
      <source>Left out as notes under the table.</source>
      <translation>Bị bỏ qua vì là ghi chú dưới bảng.</translation>
    </message>
    <message>
      <source>Left out because it has no row before it.</source>
      <translation>Bị bỏ qua vì không có hàng nào đứng trước.</translation>
    </message>
    <message>
      <source>Left out because its weight is 0.</source>
      <translation>Bị bỏ qua vì trọng số bằng 0.</translation>
    </message>
    <message>
      <source>Left out by the condition {where}.</source>
      <translation>Bị bỏ qua theo điều kiện {where}.</translation>
    </message>
    <message>
      <source>Left out for a missing value in “{column}”.</source>
      <translation>Bị bỏ qua vì thiếu giá trị ở “{column}”.</translation>
    </message>
    <message>
      <source>Left out for a missing value: {count}.</source>
      <translation>Bị loại vì thiếu giá trị: {count}.</translation>
    </message>
    <message>
      <source>Left out where the events have too few distinct times for the knots: {names}.</source>
      <translation>Bị bỏ qua vì biến cố có quá ít thời điểm khác nhau cho các nút: {names}.</translation>
    </message>
    <message>
      <source>Left out: {reason}</source>
      <translation>Bị bỏ qua: {reason}</translation>
    </message>
    <message>
      <source>Length of a cycle</source>
      <translation>Độ dài chu kỳ</translation>
    </message>
    <message>
      <source>Length of a step</source>
      <translation>Độ dài một bước</translation>
    </message>
    <message>
      <source>Length of the period</source>
      <translation>Độ dài của kỳ</translation>
    </message>
    <message>
      <source>Length of time</source>
      <translation>Độ dài thời gian</translation>
    </message>
    <message>
      <source>Less</source>
      <translation>Bớt</translation>
    </message>
    <message>
      <source>Less its cost</source>
      <translation>Sau khi trừ chi phí</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Bài học</translation>
    </message>
    <message>
      <source>Lesson {number}: {title}</source>
      <translation>Bài {number}: {title}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Bài học</translation>
    </message>
    <message>
      <source>Let Calibrant choose the method</source>
      <translation>Để Calibrant chọn phương pháp</translation>
    </message>
    <message>
      <source>Let the strategies change the past</source>
      <translation>Cho phép chiến lược thay đổi quá khứ</translation>
    </message>
    <message>
      <source>Let this parameter change in time.</source>
      <translation>Cho tham số này thay đổi theo thời gian.</translation>
    </message>
    <message>
      <source>Lets the effect of a category change with time. For a spline, it is the slope that differs.</source>
      <translation>Cho phép tác động của một phân loại thay đổi theo thời gian. Với spline, độ dốc là phần khác nhau.</translation>
    </message>
    <message>
      <source>Letter case</source>
      <translation>Chữ hoa, thường</translation>
    </message>
    <message>
      <source>Leukaemia remission</source>
      <translation>Lui bệnh bạch cầu</translation>
    </message>
    <message>
      <source>Level of {name}</source>
      <translation>Ngưỡng của {name}</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>Các mức</translation>
    </message>
    <message>
      <source>Life table</source>
      <translation>Bảng sống</translation>
    </message>
    <message>
      <source>Life years</source>
      <translation>Số năm sống</translation>
    </message>
    <message>
      <source>Life years are the time in {states}.</source>
      <translation>Số năm sống là thời gian ở {states}.</translation>
    </message>
    <message>
      <source>Like a count seen before: the larger the weights, the surer the prior.</source>
      <translation>Như số đếm đã thấy trước đây: trọng số càng lớn, tiên nghiệm càng chắc.</translation>
    </message>
    <message>
      <source>Likelihood</source>
      <translation>Hàm hợp lý</translation>
    </message>
    <message>
      <source>Limit of measurement</source>
      <translation>Giới hạn đo</translation>
    </message>
    <message>
      <source>Line {line} has a positive at age 0, which nobody can be in this model. Say that ages are in whole years, or leave out the youngest.</source>
      <translation>Dòng {line} có ca dương tính ở tuổi 0, điều không thể có trong mô hình này. Hãy cho biết tuổi là số năm tròn, hoặc bỏ nhóm nhỏ tuổi nhất.</translation>
    </message>
    <message>
      <source>Line {line} of “{file}” has {found} cells, but the header on line {header} has {expected}. Put quotes around any cell that holds the separator, and write NA for a missing value. If the table is misread, change “Separator” or “Column names”.</source>
      <translation>Dòng {line} của “{file}” có {found} ô, nhưng tiêu đề ở dòng {header} có {expected}. Hãy đặt trong dấu nháy ô nào chứa dấu phân cách, và viết NA cho giá trị thiếu. Nếu bảng bị đọc sai, hãy đổi “Dấu phân cách” hoặc “Tên cột”.</translation>
    </message>
    <message>
      <source>Line {line} of “{file}” has {found} cells, but the header on line {header} has {expected}. Put quotes around any cell that holds the separator, and write NA for a missing value. If the table is misread, give `separator` or `header` in its entry under [data].</source>
      <translation>Dòng {line} của “{file}” có {found} ô, nhưng tiêu đề ở dòng {header} có {expected}. Hãy đặt trong dấu nháy ô nào chứa dấu phân cách, và viết NA cho giá trị thiếu. Nếu bảng bị đọc sai, hãy ghi `separator` hoặc `header` trong mục của nó ở [data].</translation>
    </message>
    <message>
      <source>Linear regression</source>
      <translation>Hồi quy tuyến tính</translation>
    </message>
    <message>
      <source>Linear, logistic, Poisson and more, with categories, interactions and groups.</source>
      <translation>Tuyến tính, logistic, Poisson và hơn nữa, với biến phân loại, tương tác và nhóm.</translation>
    </message>
    <message>
      <source>Lines are means, and bands hold 95% of the draws.</source>
      <translation>Các đường là trung bình, các dải chứa 95% số mẫu.</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Hàm liên kết</translation>
    </message>
    <message>
      <source>List of runs</source>
      <translation>Danh sách lần chạy</translation>
    </message>
    <message>
      <source>List the columns that the simulator writes under “Outputs”.</source>
      <translation>Hãy liệt kê các cột mà trình mô phỏng ghi ra ở “Đầu ra”.</translation>
    </message>
    <message>
      <source>List the columns that the simulator writes under “outputs”.</source>
      <translation>Hãy liệt kê trong “outputs” các cột mà trình mô phỏng ghi ra.</translation>
    </message>
    <message>
      <source>List where the force of infection changes, with commas between, such as {example}.</source>
      <translation>Hãy liệt kê các mốc lực lây nhiễm thay đổi, cách nhau bằng dấu phẩy, ví dụ {example}.</translation>
    </message>
    <message>
      <source>Location</source>
      <translation>Địa điểm</translation>
    </message>
    <message>
      <source>Log &amp;x axis</source>
      <translation>Trục &amp;x theo thang log</translation>
    </message>
    <message>
      <source>Log &amp;y axis</source>
      <translation>Trục &amp;y theo thang log</translation>
    </message>
    <message>
      <source>Log evidence</source>
      <translation>Log hợp lý biên</translation>
    </message>
    <message>
      <source>Log suits a rate or a ratio, and logit a proportion near 0 or 1.</source>
      <translation>Log hợp với tỷ suất hoặc tỷ số, còn logit hợp với tỷ lệ gần 0 hoặc 1.</translation>
    </message>
    <message>
      <source>Log-likelihood</source>
      <translation>Log hợp lý</translation>
    </message>
    <message>
      <source>Log-logistic: time ratios</source>
      <translation>Log-logistic: tỷ số thời gian</translation>
    </message>
    <message>
      <source>Log-normal: time ratios</source>
      <translation>Log-chuẩn: tỷ số thời gian</translation>
    </message>
    <message>
      <source>Logistic regression: how the odds of a birth under 2.5 kg depend on the mother's age, weight, smoking and blood pressure. 189 births at Baystate Medical Center in 1986, from Hosmer and Lemeshow (1989), Applied Logistic Regression, as given in R's MASS package.</source>
      <translation>Hồi quy logistic: số chênh sinh con dưới 2,5 kg phụ thuộc thế nào vào tuổi, cân nặng, việc hút thuốc và huyết áp của mẹ. 189 ca sinh tại Baystate Medical Center năm 1986, từ Hosmer và Lemeshow (1989), Applied Logistic Regression, theo gói MASS của R.</translation>
    </message>
    <message>
      <source>Look for mistaken rows, or try another distribution.</source>
      <translation>Hãy tìm các hàng bị sai, hoặc thử phân phối khác.</translation>
    </message>
    <message>
      <source>Looking for other optima</source>
      <translation>Đang tìm các điểm tối ưu khác</translation>
    </message>
    <message>
      <source>Looking for other optima: start {number} of {total}</source>
      <translation>Đang tìm các điểm tối ưu khác: điểm xuất phát {number} trên {total}</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>Thấp</translation>
    </message>
    <message>
      <source>Low birth weight</source>
      <translation>Trẻ sơ sinh nhẹ cân</translation>
    </message>
    <message>
      <source>Lower end</source>
      <translation>Cận dưới</translation>
    </message>
    <message>
      <source>MCSE</source>
      <translation>MCSE</translation>
    </message>
    <message>
      <source>Machine-translated, and not yet checked by a speaker.</source>
      <translation>Bản dịch máy, chưa được người bản ngữ kiểm tra.</translation>
    </message>
    <message>
      <source>Made with Calibrant {version} on {date}</source>
      <translation>Tạo bằng Calibrant {version} ngày {date}</translation>
    </message>
    <message>
      <source>Make comparator</source>
      <translation>Làm đối chứng</translation>
    </message>
    <message>
      <source>Make inputs of the typed numbers</source>
      <translation>Biến các số đã nhập thành đầu vào</translation>
    </message>
    <message>
      <source>Make it a constant</source>
      <translation>Chuyển thành hằng số</translation>
    </message>
    <message>
      <source>Make it a parameter, which starts from this value.</source>
      <translation>Chuyển thành tham số, xuất phát từ giá trị này.</translation>
    </message>
    <message>
      <source>Make it a parameter. Its prior is on the Priors page.</source>
      <translation>Chuyển thành tham số. Tiên nghiệm của nó ở trang Tiên nghiệm.</translation>
    </message>
    <message>
      <source>Make uncertain</source>
      <translation>Cho bất định</translation>
    </message>
    <message>
      <source>Make {date} time 0</source>
      <translation>Đặt {date} là thời điểm 0</translation>
    </message>
    <message>
      <source>Make {name} a constant</source>
      <translation>Chuyển {name} thành hằng số</translation>
    </message>
    <message>
      <source>Make {name} uncertain</source>
      <translation>Cho {name} bất định</translation>
    </message>
    <message>
      <source>Many peaks</source>
      <translation>Nhiều đỉnh</translation>
    </message>
    <message>
      <source>Markov cohort</source>
      <translation>Thuần tập Markov</translation>
    </message>
    <message>
      <source>Maximise</source>
      <translation>Cực đại hóa</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Trung bình</translation>
    </message>
    <message>
      <source>Mean and sd</source>
      <translation>Trung bình và SD</translation>
    </message>
    <message>
      <source>Mean delay</source>
      <translation>Độ trễ trung bình</translation>
    </message>
    <message>
      <source>Mean generation time</source>
      <translation>Thời gian thế hệ trung bình</translation>
    </message>
    <message>
      <source>Mean of {name}</source>
      <translation>Trung bình của {name}</translation>
    </message>
    <message>
      <source>Mean to {time}</source>
      <translation>Trung bình đến {time}</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Ý nghĩa</translation>
    </message>
    <message>
      <source>Meaning of {name}</source>
      <translation>Ý nghĩa của {name}</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Thước đo</translation>
    </message>
    <message>
      <source>Measure something more</source>
      <translation>Đo thêm đại lượng</translation>
    </message>
    <message>
      <source>Measures {name} as</source>
      <translation>Đo {name} dưới dạng</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Trung vị</translation>
    </message>
    <message>
      <source>Median time</source>
      <translation>Thời gian trung vị</translation>
    </message>
    <message>
      <source>Mend the model first.</source>
      <translation>Hãy sửa mô hình trước.</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>Thông báo</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Phương pháp</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>Phương pháp</translation>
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
      <translation>Không khớp</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Thiếu</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>Giá trị thiếu</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Lỗi</translation>
    </message>
    <message>
      <source>Mistaking one for another gives a wrong answer, so nothing is assumed.</source>
      <translation>Nhầm loại này với loại kia sẽ cho đáp án sai, nên không có mặc định.</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>Mode</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Mô hình</translation>
    </message>
    <message>
      <source>Monday's report may include the weekend, or the weekend's counts may be missing.</source>
      <translation>Báo cáo thứ Hai có thể gồm cả cuối tuần, hoặc số liệu cuối tuần có thể bị thiếu.</translation>
    </message>
    <message>
      <source>Monte Carlo error</source>
      <translation>Sai số Monte Carlo</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Thêm</translation>
    </message>
    <message>
      <source>More about target {number}</source>
      <translation>Thêm về mục tiêu {number}</translation>
    </message>
    <message>
      <source>More about {name}</source>
      <translation>Thêm về {name}</translation>
    </message>
    <message>
      <source>More files</source>
      <translation>Tệp khác</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>Thêm thiết lập</translation>
    </message>
    <message>
      <source>Most doublings</source>
      <translation>Số lần gấp đôi tối đa</translation>
    </message>
    <message>
      <source>Most halvings</source>
      <translation>Số lần chia đôi tối đa</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Chuyển</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Xuống</translation>
    </message>
    <message>
      <source>Move the strategies to after the data</source>
      <translation>Dời các chiến lược ra sau dữ liệu</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Lên</translation>
    </message>
    <message>
      <source>Moving one changes the model. Undo takes it back.</source>
      <translation>Di chuyển sẽ làm đổi mô hình. Dùng Hoàn tác để trở lại.</translation>
    </message>
    <message>
      <source>My own formula</source>
      <translation>Công thức của tôi</translation>
    </message>
    <message>
      <source>My own log-likelihood for each row</source>
      <translation>Log hợp lý tự viết cho mỗi hàng</translation>
    </message>
    <message>
      <source>NA, etc.</source>
      <translation>NA, v.v.</translation>
    </message>
    <message>
      <source>NUTS</source>
      <translation>NUTS</translation>
    </message>
    <message>
      <source>Naive score</source>
      <translation>Điểm ngây thơ</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Tên</translation>
    </message>
    <message>
      <source>Name a Python file and a function in it, as in “model.py:simulate”.</source>
      <translation>Hãy nêu một tệp Python và một hàm trong đó, như “model.py:simulate”.</translation>
    </message>
    <message>
      <source>Name at least two states, with commas between them.</source>
      <translation>Hãy nêu ít nhất hai trạng thái, cách nhau bằng dấu phẩy.</translation>
    </message>
    <message>
      <source>Name of {name}</source>
      <translation>Tên của {name}</translation>
    </message>
    <message>
      <source>Name the strategies, and give costs and utilities to states and flows. A model with no targets needs no run.</source>
      <translation>Đặt tên các chiến lược, và gán chi phí, thỏa dụng cho trạng thái và dòng chảy. Mô hình không có mục tiêu thì không cần chạy.</translation>
    </message>
    <message>
      <source>Narrows a population of parameter sets over generations, by how close their simulated data come.</source>
      <translation>Thu hẹp quần thể các bộ tham số qua từng thế hệ, theo độ gần của dữ liệu mô phỏng.</translation>
    </message>
    <message>
      <source>Neither costs nor effects were discounted.</source>
      <translation>Cả chi phí lẫn hiệu quả đều không được chiết khấu.</translation>
    </message>
    <message>
      <source>Nelder-Mead</source>
      <translation>Nelder-Mead</translation>
    </message>
    <message>
      <source>Net benefit</source>
      <translation>Lợi ích ròng</translation>
    </message>
    <message>
      <source>Net benefit against the comparator</source>
      <translation>Lợi ích ròng so với đối chứng</translation>
    </message>
    <message>
      <source>Net gain</source>
      <translation>Lợi ròng</translation>
    </message>
    <message>
      <source>New cases in each unit of time, when the model starts.</source>
      <translation>Số ca mới trong mỗi đơn vị thời gian, khi mô hình bắt đầu.</translation>
    </message>
    <message>
      <source>New infections are not in proportion to the infected when those are few, so this model has no R0.</source>
      <translation>Số ca nhiễm mới không tỷ lệ với số người nhiễm khi số này còn ít, nên mô hình này không có R0.</translation>
    </message>
    <message>
      <source>New rows against the last run’s predictions</source>
      <translation>Các hàng mới so với dự đoán của lần chạy trước</translation>
    </message>
    <message>
      <source>New, from a data file…</source>
      <translation>Mới, từ tệp dữ liệu…</translation>
    </message>
    <message>
      <source>New, from a template</source>
      <translation>Mới, từ khuôn mẫu</translation>
    </message>
    <message>
      <source>New, from pasted cells</source>
      <translation>Mới, từ các ô đã chép</translation>
    </message>
    <message>
      <source>Newton</source>
      <translation>Newton</translation>
    </message>
    <message>
      <source>Newton's method</source>
      <translation>Phương pháp Newton</translation>
    </message>
    <message>
      <source>Newton’s method (Nocedal and Wright 2006)</source>
      <translation>phương pháp Newton (Nocedal và Wright 2006)</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Tiếp</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>Bài tiếp theo</translation>
    </message>
    <message>
      <source>Next: fit the model</source>
      <translation>Tiếp: khớp mô hình</translation>
    </message>
    <message>
      <source>Next: the decision</source>
      <translation>Tiếp: quyết định</translation>
    </message>
    <message>
      <source>Next: the model</source>
      <translation>Tiếp: mô hình</translation>
    </message>
    <message>
      <source>Next: the priors</source>
      <translation>Tiếp: tiên nghiệm</translation>
    </message>
    <message>
      <source>Next: the targets</source>
      <translation>Tiếp: mục tiêu</translation>
    </message>
    <message>
      <source>No arrow into the infected states depends on them, so they cause no infections. Count every state that carries the infection as infected, latent ones too.</source>
      <translation>Không mũi tên nào đi vào các trạng thái nhiễm phụ thuộc vào chúng, nên chúng không gây ra ca nhiễm. Hãy tính mọi trạng thái mang mầm bệnh là trạng thái nhiễm, kể cả trạng thái tiềm ẩn.</translation>
    </message>
    <message>
      <source>No arrow leaves “{state}”, so an infection there would never end. Is it an infected state?</source>
      <translation>Không mũi tên nào rời khỏi “{state}”, nên ca nhiễm ở đó sẽ không bao giờ kết thúc. Đó có phải là trạng thái nhiễm không?</translation>
    </message>
    <message>
      <source>No data inform {names}, whose distributions are still the wide ones of a new model. Give each a distribution from your evidence, or make it a constant.</source>
      <translation>Không có dữ liệu nào cho biết về {names}, và phân phối của chúng vẫn rộng như ở mô hình mới. Hãy cho mỗi tham số một phân phối theo bằng chứng của bạn, hoặc đổi nó thành hằng số.</translation>
    </message>
    <message>
      <source>No discount rate was applied to “{name}”, which was taken as its expression gives it.</source>
      <translation>Không áp dụng tỷ lệ chiết khấu cho “{name}”; giá trị được lấy đúng như biểu thức của nó.</translation>
    </message>
    <message>
      <source>No distribution has this covariance: it leaves “{name}” no variance of its own. Check the entries, and give them with all their digits.</source>
      <translation>Không phân phối nào có hiệp phương sai này: “{name}” không còn phương sai riêng. Hãy kiểm tra các số và nhập đủ chữ số.</translation>
    </message>
    <message>
      <source>No draw of this run is possible under the new prior, so it needs a new run.</source>
      <translation>Không mẫu nào của lần chạy này có thể xảy ra dưới tiên nghiệm mới, nên cần lần chạy mới.</translation>
    </message>
    <message>
      <source>No extrapolated hazard is below the target’s least hazard, that of the general population.</source>
      <translation>Không nguy cơ ngoại suy nào thấp hơn nguy cơ tối thiểu của mục tiêu, tức của dân số chung.</translation>
    </message>
    <message>
      <source>No extrapolated hazard will be below that of the general population. The fit is unchanged.</source>
      <translation>Không nguy cơ ngoại suy nào sẽ thấp hơn của dân số chung. Kết quả khớp không đổi.</translation>
    </message>
    <message>
      <source>No input has a distribution, so the results show no uncertainty.</source>
      <translation>Không đầu vào nào có phân phối, nên kết quả không thể hiện độ bất định.</translation>
    </message>
    <message>
      <source>No input has a range.</source>
      <translation>Không đầu vào nào có khoảng.</translation>
    </message>
    <message>
      <source>No line names the columns, so they are called V1, V2 and so on.</source>
      <translation>Không dòng nào đặt tên cột, nên các cột được gọi là V1, V2, v.v.</translation>
    </message>
    <message>
      <source>No misfit was found.</source>
      <translation>Không phát hiện sự không khớp.</translation>
    </message>
    <message>
      <source>No miss was found for {names}.</source>
      <translation>Không thấy sai lệch ở {names}.</translation>
    </message>
    <message>
      <source>No one target with a distribution is called “{name}”. Write its name in quotes. {hint}</source>
      <translation>Không có đúng một mục tiêu có phân phối mang tên “{name}”. Hãy viết tên của nó trong dấu nháy. {hint}</translation>
    </message>
    <message>
      <source>No parameter has a prior, so the likelihood was maximised ({method}).</source>
      <translation>Không tham số nào có tiên nghiệm, nên đã cực đại hóa hàm hợp lý ({method}).</translation>
    </message>
    <message>
      <source>No parameter set was found at which the data are possible. Give a start, or narrower priors.</source>
      <translation>Không tìm được bộ tham số nào mà dữ liệu có thể xảy ra. Hãy cho điểm xuất phát, hoặc tiên nghiệm hẹp hơn.</translation>
    </message>
    <message>
      <source>No particle could have given what was observed at time {time:g} ({targets}).</source>
      <translation>Không hạt nào có thể cho ra điều quan sát được tại thời điểm {time:g} ({targets}).</translation>
    </message>
    <message>
      <source>No particle could have given what was observed at time {time:g} ({targets}). If that observation has some error, give its target a distribution.</source>
      <translation>Không hạt nào có thể cho ra điều đã quan sát tại thời điểm {time:g} ({targets}). Nếu quan sát đó có sai số, hãy gán một phân phối cho mục tiêu của nó.</translation>
    </message>
    <message>
      <source>No prior</source>
      <translation>Không tiên nghiệm</translation>
    </message>
    <message>
      <source>No rate, and no target with a time, uses “{name}”, so a change in time would have no effect.</source>
      <translation>Không có tốc độ nào, cũng không có mục tiêu nào có thời gian, dùng “{name}”, nên thay đổi theo thời gian sẽ không có tác dụng.</translation>
    </message>
    <message>
      <source>No row has a row before it. The first only starts the count.</source>
      <translation>Không hàng nào có hàng đứng trước. Hàng đầu tiên chỉ dùng để bắt đầu đếm.</translation>
    </message>
    <message>
      <source>No row has a value in all of these columns: {columns}.</source>
      <translation>Không hàng nào có giá trị ở tất cả các cột: {columns}.</translation>
    </message>
    <message>
      <source>No row of this group has all the values that the least hazard needs.</source>
      <translation>Không hàng nào của nhóm này có đủ giá trị mà nguy cơ tối thiểu cần.</translation>
    </message>
    <message>
      <source>No row of “{table}” has “{label}” in the column “{column}”. {hint}</source>
      <translation>Không hàng nào của “{table}” có “{label}” trong cột “{column}”. {hint}</translation>
    </message>
    <message>
      <source>No row of “{table}” passes this condition.</source>
      <translation>Không hàng nào của “{table}” thỏa điều kiện này.</translation>
    </message>
    <message>
      <source>No states: the model is a formula</source>
      <translation>Không có trạng thái: mô hình là công thức</translation>
    </message>
    <message>
      <source>No table has a column called “{name}”. {hint}</source>
      <translation>Không bảng nào có cột tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>No target bears on {names}. Its value here is only its start; a decision draws it from its prior.</source>
      <translation>Không mục tiêu nào liên quan đến {names}. Giá trị ở đây chỉ là điểm xuất phát; phần quyết định rút nó từ tiên nghiệm.</translation>
    </message>
    <message>
      <source>No target informs {names}: the draws come from the prior.</source>
      <translation>Không mục tiêu nào cho thông tin về {names}: các mẫu lấy từ tiên nghiệm.</translation>
    </message>
    <message>
      <source>No target informs “{name}”, and it has no prior to draw from. Give it one, or make it a constant.</source>
      <translation>Không mục tiêu nào cho thông tin về “{name}”, và nó không có tiên nghiệm để rút mẫu. Hãy cho một tiên nghiệm, hoặc chuyển thành hằng số.</translation>
    </message>
    <message>
      <source>No target is a series of observations in time, so there is nothing to forecast.</source>
      <translation>Không mục tiêu nào là chuỗi quan sát theo thời gian, nên không có gì để dự báo.</translation>
    </message>
    <message>
      <source>No value is left between the bounds and the prior: from {lower:g} to {upper:g}.</source>
      <translation>Không còn giá trị nào giữa các biên và tiên nghiệm: từ {lower:g} đến {upper:g}.</translation>
    </message>
    <message>
      <source>No {name} distribution was found with q025 = {low:g} and q975 = {high:g}. Give its mean and sd instead.</source>
      <translation>Không tìm được phân phối {name} có q025 = {low:g} và q975 = {high:g}. Hãy cho trung bình và độ lệch chuẩn.</translation>
    </message>
    <message>
      <source>No-U-Turn sampler</source>
      <translation>Bộ lấy mẫu No-U-Turn</translation>
    </message>
    <message>
      <source>None of the sizes tried is worth its cost.</source>
      <translation>Không cỡ mẫu nào đã thử là đáng với chi phí.</translation>
    </message>
    <message>
      <source>None of the {draws:,} parameter sets could have produced the data.</source>
      <translation>Không bộ nào trong {draws:,} bộ tham số có thể sinh ra dữ liệu này.</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>Chưa có</translation>
    </message>
    <message>
      <source>Not converged: after {iterations} iterations no step goes uphill, although the gradient is not zero.</source>
      <translation>Chưa hội tụ: sau {iterations} bước lặp không bước nào đi lên được, dù gradient khác 0.</translation>
    </message>
    <message>
      <source>Not converged: after {iterations} iterations the matrix has no inverse, and the safeguard is off.</source>
      <translation>Chưa hội tụ: sau {iterations} bước lặp ma trận không khả nghịch, và cơ chế bảo vệ đang tắt.</translation>
    </message>
    <message>
      <source>Not converged: after {iterations} iterations the model's derivatives are not finite.</source>
      <translation>Chưa hội tụ: sau {iterations} bước lặp, đạo hàm của mô hình không hữu hạn.</translation>
    </message>
    <message>
      <source>Not converged: the budget of model runs was spent after {iterations} iterations.</source>
      <translation>Chưa hội tụ: ngân sách lượt tính mô hình đã hết sau {iterations} bước lặp.</translation>
    </message>
    <message>
      <source>Not converged: the limit of {iterations} iterations was reached.</source>
      <translation>Chưa hội tụ: đã đạt giới hạn {iterations} bước lặp.</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Ghi chú</translation>
    </message>
    <message>
      <source>Nothing in this model changes with time.</source>
      <translation>Không có gì trong mô hình này thay đổi theo thời gian.</translation>
    </message>
    <message>
      <source>Nothing in this model happens at a set time. First let a parameter change at a date.</source>
      <translation>Trong mô hình này không có gì xảy ra vào một thời điểm định trước. Trước hết hãy cho một tham số thay đổi vào một ngày nào đó.</translation>
    </message>
    <message>
      <source>Nothing is called “{name}”. {hint}</source>
      <translation>Không có gì tên là “{name}”. {hint}</translation>
    </message>
    <message>
      <source>Nothing is chosen under “Time is counted in”, so time is taken to be in years, for discounting and for costs and utilities.</source>
      <translation>Chưa chọn gì ở “Thời gian tính theo”, nên thời gian được coi là tính bằng năm khi chiết khấu và khi tính chi phí, độ thỏa dụng.</translation>
    </message>
    <message>
      <source>Nothing to choose from: type it in</source>
      <translation>Không có gì để chọn: hãy tự nhập</translation>
    </message>
    <message>
      <source>Nothing to draw here</source>
      <translation>Không có gì để vẽ ở đây</translation>
    </message>
    <message>
      <source>Nothing was found. Try fewer words; the help is in English.</source>
      <translation>Không tìm thấy gì. Hãy thử ít từ hơn; phần trợ giúp viết bằng tiếng Anh.</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>Hiện nay</translation>
    </message>
    <message>
      <source>Now outside the last run’s 95% interval: {names}.</source>
      <translation>Nay nằm ngoài khoảng 95% của lần chạy trước: {names}.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Số</translation>
    </message>
    <message>
      <source>Numbers are read like “{cell}”, which is {value}.</source>
      <translation>Các số được đọc như “{cell}”, tức là {value}.</translation>
    </message>
    <message>
      <source>Numbers at risk</source>
      <translation>Số người còn nguy cơ</translation>
    </message>
    <message>
      <source>Numbers that are taken as known.</source>
      <translation>Các số được coi là đã biết.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Observation error</source>
      <translation>Sai số quan sát</translation>
    </message>
    <message>
      <source>Observation error was left out of the simulations. The draws then shrink towards the best fit, not towards the posterior.</source>
      <translation>Các mô phỏng đã bỏ sai số quan sát. Khi đó các mẫu co về điểm khớp tốt nhất, chứ không về hậu nghiệm.</translation>
    </message>
    <message>
      <source>Observed</source>
      <translation>Quan sát</translation>
    </message>
    <message>
      <source>Odds ratio</source>
      <translation>Tỷ số chênh</translation>
    </message>
    <message>
      <source>Of</source>
      <translation>Của</translation>
    </message>
    <message>
      <source>Of the new rows, {within:,} of {count:,} fell within the 95% band that the last run predicted; {above:,} fell above it, and {below:,} below.</source>
      <translation>Trong các hàng mới, {within:,} trên {count:,} nằm trong dải 95% mà lần chạy trước dự đoán; {above:,} nằm trên và {below:,} nằm dưới.</translation>
    </message>
    <message>
      <source>Of the sizes tried, {size:,} people gains most.</source>
      <translation>Trong các cỡ đã thử, {size:,} người cho lợi nhiều nhất.</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Tắt</translation>
    </message>
    <message>
      <source>Oil spills</source>
      <translation>Sự cố tràn dầu</translation>
    </message>
    <message>
      <source>On average over the draws:</source>
      <translation>Trung bình trên các mẫu:</translation>
    </message>
    <message>
      <source>On log axes, proportional hazards give parallel lines, and a Weibull a straight one.</source>
      <translation>Trên trục log, nguy cơ tỷ lệ cho các đường song song, và Weibull cho đường thẳng.</translation>
    </message>
    <message>
      <source>On the strategy</source>
      <translation>Theo chiến lược</translation>
    </message>
    <message>
      <source>On: fit to it</source>
      <translation>Bật: dùng để khớp</translation>
    </message>
    <message>
      <source>One chain has no other to be compared with, so R-hat is not available.</source>
      <translation>Một chuỗi không có chuỗi khác để so sánh, nên không tính được R-hat.</translation>
    </message>
    <message>
      <source>One input at a time moves over its range, so correlations between them are ignored here.</source>
      <translation>Mỗi lần chỉ một đầu vào thay đổi trong khoảng của nó, nên tương quan giữa chúng bị bỏ qua ở đây.</translation>
    </message>
    <message>
      <source>One jump for each row, whose columns the time and the amounts may name.</source>
      <translation>Mỗi hàng một bước nhảy; thời điểm và lượng có thể dùng các cột của hàng.</translation>
    </message>
    <message>
      <source>One of the settings under “More” does not apply to this “Kind of data”.</source>
      <translation>Một thiết lập trong “Thêm” không áp dụng cho “Loại dữ liệu” này.</translation>
    </message>
    <message>
      <source>One parameter and four counts: the place to watch Newton's method, Fisher scoring and BFGS climb. 197 animals fall into four classes, whose probabilities depend on how closely two genes are linked. Counts from Dempster, Laird and Rubin (1977).</source>
      <translation>Một tham số và bốn số đếm: nơi xem phương pháp Newton, Fisher scoring và BFGS leo dốc. 197 con vật thuộc bốn lớp, với xác suất phụ thuộc mức liên kết của hai gen. Số liệu từ Dempster, Laird và Rubin (1977).</translation>
    </message>
    <message>
      <source>One pass of a filter with {particles:,} particles, at the estimates. The courses that last to the end descend from {founders:,} of those that began.</source>
      <translation>Một lượt của bộ lọc với {particles:,} hạt, tại các ước lượng. Các diễn tiến kéo dài đến cuối bắt nguồn từ {founders:,} hạt ban đầu.</translation>
    </message>
    <message>
      <source>One run at the starting values took {seconds} s.</source>
      <translation>Một lượt tại các giá trị xuất phát mất {seconds} giây.</translation>
    </message>
    <message>
      <source>One step before the first row of data. Leave it empty to estimate it.</source>
      <translation>Một bước trước hàng dữ liệu đầu tiên. Để trống để ước lượng.</translation>
    </message>
    <message>
      <source>One survey cannot tell a change with age from a change over the years.</source>
      <translation>Một cuộc điều tra không phân biệt được thay đổi theo tuổi với thay đổi theo năm.</translation>
    </message>
    <message>
      <source>One value for each level of a column, used as z[school].</source>
      <translation>Mỗi mức của một cột có một giá trị, dùng như z[school].</translation>
    </message>
    <message>
      <source>One with a distribution is drawn afresh, unless a target informs it.</source>
      <translation>Đầu vào có phân phối sẽ được rút mới, trừ khi có mục tiêu cho thông tin về nó.</translation>
    </message>
    <message>
      <source>One-way sensitivity</source>
      <translation>Độ nhạy một chiều</translation>
    </message>
    <message>
      <source>Only Poisson, negative binomial and binomial counts can be corrected for late reports.</source>
      <translation>Chỉ có thể hiệu chỉnh báo cáo muộn cho số đếm theo phân phối Poisson, nhị thức âm và nhị thức.</translation>
    </message>
    <message>
      <source>Only a Markov cohort with a horizon has transition matrices.</source>
      <translation>Chỉ thuần tập Markov có khung thời gian mới có ma trận chuyển tiếp.</translation>
    </message>
    <message>
      <source>Only a leaf can go on in a state. Give the state to this node’s branches.</source>
      <translation>Chỉ lá mới có thể tiếp tục ở một trạng thái. Hãy gán trạng thái cho các nhánh của nút này.</translation>
    </message>
    <message>
      <source>Only a model that moves in cycles has a length of step.</source>
      <translation>Chỉ mô hình chạy theo chu kỳ mới có độ dài bước.</translation>
    </message>
    <message>
      <source>Only a run of sir, search, imis or imis-moment can be continued with this method.</source>
      <translation>Phương pháp này chỉ chạy tiếp được lần chạy của sir, search, imis hoặc imis-moment.</translation>
    </message>
    <message>
      <source>Only one branch of a chance node can take the rest. Give this one a probability.</source>
      <translation>Chỉ một nhánh của nút ngẫu nhiên được nhận phần còn lại. Hãy cho nhánh này một xác suất.</translation>
    </message>
    <message>
      <source>Only one column can name the regions, and these do: {columns}.</source>
      <translation>Chỉ một cột được đặt tên cho các vùng, nhưng hiện có các cột: {columns}.</translation>
    </message>
    <message>
      <source>Only some cases are reported: estimate the share</source>
      <translation>Chỉ một phần ca được báo cáo: ước lượng tỷ lệ</translation>
    </message>
    <message>
      <source>Only values that meet these are considered.</source>
      <translation>Chỉ xét các giá trị thỏa những điều này.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Mở</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>Mở &amp;gần đây</translation>
    </message>
    <message>
      <source>Open a lesson</source>
      <translation>Mở bài học</translation>
    </message>
    <message>
      <source>Open a project</source>
      <translation>Mở dự án</translation>
    </message>
    <message>
      <source>Open a project…</source>
      <translation>Mở dự án…</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>Mở bảng</translation>
    </message>
    <message>
      <source>Open a table…</source>
      <translation>Mở bảng…</translation>
    </message>
    <message>
      <source>Open or build the project for this step first.</source>
      <translation>Hãy mở hoặc dựng dự án cho bước này trước.</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>Đang mở {name}…</translation>
    </message>
    <message>
      <source>Optimisation stage</source>
      <translation>Giai đoạn tối ưu hóa</translation>
    </message>
    <message>
      <source>Or start from nothing</source>
      <translation>Hoặc bắt đầu từ đầu</translation>
    </message>
    <message>
      <source>Or, to have it begin after the targets, give a time after {time} under “Changes act from”.</source>
      <translation>Hoặc, để nó bắt đầu sau các mục tiêu, hãy nhập một thời điểm sau {time} ở “Thay đổi có hiệu lực từ”.</translation>
    </message>
    <message>
      <source>Or, to have it begin after the targets, set “from” to a time after {time}.</source>
      <translation>Hoặc, để nó bắt đầu sau các mục tiêu, hãy đặt “from” sau thời điểm {time}.</translation>
    </message>
    <message>
      <source>Order of levels</source>
      <translation>Thứ tự các mức</translation>
    </message>
    <message>
      <source>Other cost</source>
      <translation>Chi phí khác</translation>
    </message>
    <message>
      <source>Other effect</source>
      <translation>Hiệu quả khác</translation>
    </message>
    <message>
      <source>Other starts found {count} lower optima; the best is {drop:.3g} below this one.</source>
      <translation>Các điểm xuất phát khác tìm thấy {count} điểm tối ưu thấp hơn; điểm tốt nhất thấp hơn điểm này {drop:.3g}.</translation>
    </message>
    <message>
      <source>Other strategies</source>
      <translation>Các chiến lược khác</translation>
    </message>
    <message>
      <source>Other values of {names} fit exactly as well: {place}. The data cannot choose between them; bounds can. The standard errors describe the reported optimum only.</source>
      <translation>Các giá trị khác của {names} khớp tốt y hệt: {place}. Dữ liệu không chọn được giữa chúng; đặt biên thì được. Sai số chuẩn chỉ mô tả điểm tối ưu được báo cáo.</translation>
    </message>
    <message>
      <source>Out of</source>
      <translation>Trên tổng</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Kết cục</translation>
    </message>
    <message>
      <source>Outcomes</source>
      <translation>Kết cục</translation>
    </message>
    <message>
      <source>Outcomes under each strategy</source>
      <translation>Kết cục dưới từng chiến lược</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>Đầu ra</translation>
    </message>
    <message>
      <source>Over {rows:,} later observations of “{target}”, the 95% bands held {coverage:.0%}. The weighted interval score was {ratio:.2g} times that of expecting no change; below 1 is better.</source>
      <translation>Trong {rows:,} quan sát sau đó của “{target}”, các dải 95% chứa {coverage:.0%}. Điểm khoảng có trọng số bằng {ratio:.2g} lần điểm của dự báo không thay đổi; dưới 1 là tốt hơn.</translation>
    </message>
    <message>
      <source>Overall and progression-free survival need a target each.</source>
      <translation>Sống còn toàn bộ và sống còn không tiến triển cần hai mục tiêu riêng.</translation>
    </message>
    <message>
      <source>Overall survival</source>
      <translation>Sống còn toàn bộ</translation>
    </message>
    <message>
      <source>Pack the project and its runs</source>
      <translation>Đóng gói dự án và các lần chạy</translation>
    </message>
    <message>
      <source>Packed into {path}. Runs included: {count}.</source>
      <translation>Đã đóng gói vào {path}. Số lần chạy kèm theo: {count}.</translation>
    </message>
    <message>
      <source>Packed projects</source>
      <translation>Dự án đóng gói</translation>
    </message>
    <message>
      <source>Packing…</source>
      <translation>Đang đóng gói…</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Trang {page}/{pages}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Các trang</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Các cặp</translation>
    </message>
    <message>
      <source>Pairs of parameters</source>
      <translation>Các cặp tham số</translation>
    </message>
    <message>
      <source>Pairwise ICER</source>
      <translation>ICER theo cặp</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>Tham số</translation>
    </message>
    <message>
      <source>Parameter across</source>
      <translation>Tham số trục ngang</translation>
    </message>
    <message>
      <source>Parameter up</source>
      <translation>Tham số trục dọc</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>Tham số</translation>
    </message>
    <message>
      <source>Parameters and their priors</source>
      <translation>Các tham số và tiên nghiệm</translation>
    </message>
    <message>
      <source>Pareto k</source>
      <translation>k Pareto</translation>
    </message>
    <message>
      <source>Particle MCMC</source>
      <translation>MCMC hạt</translation>
    </message>
    <message>
      <source>Particle ML</source>
      <translation>ML hạt</translation>
    </message>
    <message>
      <source>Particle maximum likelihood</source>
      <translation>Hợp lý cực đại bằng bộ lọc hạt</translation>
    </message>
    <message>
      <source>Particles</source>
      <translation>Số hạt</translation>
    </message>
    <message>
      <source>Partitioned survival</source>
      <translation>Sống còn phân vùng</translation>
    </message>
    <message>
      <source>Partitioned survival: is a drug that delays progression worth its price? The trial followed 480 patients for up to 42 months, and the decision needs 30 years. Compare the extrapolations on the Survival tab. The trial, the life table, the costs and the utilities are simulated or made up.</source>
      <translation>Sống còn phân vùng: thuốc làm chậm tiến triển có đáng giá không? Thử nghiệm theo dõi 480 bệnh nhân tới 42 tháng, còn quyết định cần 30 năm. Hãy so sánh các ngoại suy ở thẻ Sống còn. Thử nghiệm, bảng sống, chi phí và thỏa dụng đều là mô phỏng hoặc giả định.</translation>
    </message>
    <message>
      <source>Partitioned survival: the share in each state is read from the curves, not from the arrows.</source>
      <translation>Mô hình sống còn phân vùng: tỷ lệ ở mỗi trạng thái được đọc từ các đường cong, không phải từ các mũi tên.</translation>
    </message>
    <message>
      <source>Paste a table</source>
      <translation>Dán bảng</translation>
    </message>
    <message>
      <source>Paste the covariance</source>
      <translation>Dán hiệp phương sai</translation>
    </message>
    <message>
      <source>Paths over the {height}</source>
      <translation>Đường đi trên {height}</translation>
    </message>
    <message>
      <source>Patients</source>
      <translation>Bệnh nhân</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Tạm dừng</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Đã tạm dừng</translation>
    </message>
    <message>
      <source>People</source>
      <translation>Số người</translation>
    </message>
    <message>
      <source>People are counted</source>
      <translation>Số người được đếm</translation>
    </message>
    <message>
      <source>People are counted at the “start”, at the “end”, or by the “trapezoid” rule.</source>
      <translation>Số người được đếm ở đầu (“start”), ở cuối (“end”), hoặc theo quy tắc hình thang (“trapezoid”).</translation>
    </message>
    <message>
      <source>People can recover from the second state</source>
      <translation>Có thể hồi phục từ trạng thái thứ hai</translation>
    </message>
    <message>
      <source>People each year</source>
      <translation>Số người mỗi năm</translation>
    </message>
    <message>
      <source>People in the model</source>
      <translation>Số người trong mô hình</translation>
    </message>
    <message>
      <source>People in the study</source>
      <translation>Số người trong nghiên cứu</translation>
    </message>
    <message>
      <source>People in “{state}” have no time_in({states}), since they are not in those states. To count on from their entry, add “{state}” to the list.</source>
      <translation>Người ở “{state}” không có time_in({states}), vì họ không ở các trạng thái đó. Để đếm tiếp từ lúc họ vào, hãy thêm “{state}” vào danh sách.</translation>
    </message>
    <message>
      <source>People were counted at the end of each cycle.</source>
      <translation>Số người được đếm ở cuối mỗi chu kỳ.</translation>
    </message>
    <message>
      <source>People were counted at the start of each cycle.</source>
      <translation>Số người được đếm ở đầu mỗi chu kỳ.</translation>
    </message>
    <message>
      <source>People who begin</source>
      <translation>Số người bắt đầu</translation>
    </message>
    <message>
      <source>People who move between states of health, cycle by cycle, with a life table.</source>
      <translation>Những người chuyển giữa các trạng thái sức khỏe qua từng chu kỳ, với bảng sống.</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Chu kỳ</translation>
    </message>
    <message>
      <source>Period of {arrow}</source>
      <translation>Khoảng thời gian của {arrow}</translation>
    </message>
    <message>
      <source>Plot against</source>
      <translation>Vẽ theo</translation>
    </message>
    <message>
      <source>Plot menu</source>
      <translation>Trình đơn biểu đồ</translation>
    </message>
    <message>
      <source>Poisson</source>
      <translation>Poisson</translation>
    </message>
    <message>
      <source>Population</source>
      <translation>Dân số</translation>
    </message>
    <message>
      <source>Positives</source>
      <translation>Dương tính</translation>
    </message>
    <message>
      <source>Posterior predictive check</source>
      <translation>Kiểm tra dự báo hậu nghiệm</translation>
    </message>
    <message>
      <source>Predicted from</source>
      <translation>Dự đoán từ</translation>
    </message>
    <message>
      <source>Predicted to</source>
      <translation>Dự đoán đến</translation>
    </message>
    <message>
      <source>Predictive checks</source>
      <translation>Kiểm tra dự báo</translation>
    </message>
    <message>
      <source>Preparing the model…</source>
      <translation>Đang chuẩn bị mô hình…</translation>
    </message>
    <message>
      <source>Press Enter when you have finished typing, and the results appear here.</source>
      <translation>Nhấn Enter khi gõ xong, kết quả sẽ hiện ở đây.</translation>
    </message>
    <message>
      <source>Press Run to fit the model, or Step to go one step at a time.</source>
      <translation>Nhấn Chạy để khớp mô hình, hoặc Từng bước để đi từng bước một.</translation>
    </message>
    <message>
      <source>Preventing a stroke</source>
      <translation>Phòng đột quỵ</translation>
    </message>
    <message>
      <source>Prevents</source>
      <translation>Ngăn chặn</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Trước</translation>
    </message>
    <message>
      <source>Prior</source>
      <translation>Tiên nghiệm</translation>
    </message>
    <message>
      <source>Prior and posterior</source>
      <translation>Tiên nghiệm và hậu nghiệm</translation>
    </message>
    <message>
      <source>Prior draws</source>
      <translation>Số mẫu tiên nghiệm</translation>
    </message>
    <message>
      <source>Prior for {name}</source>
      <translation>Tiên nghiệm cho {name}</translation>
    </message>
    <message>
      <source>Prior predictive check</source>
      <translation>Kiểm tra dự báo tiên nghiệm</translation>
    </message>
    <message>
      <source>Priors</source>
      <translation>Tiên nghiệm</translation>
    </message>
    <message>
      <source>Probabilistic results</source>
      <translation>Kết quả xác suất</translation>
    </message>
    <message>
      <source>Probabilities</source>
      <translation>Xác suất</translation>
    </message>
    <message>
      <source>Probabilities that add up to 1</source>
      <translation>Các xác suất có tổng bằng 1</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>Xác suất</translation>
    </message>
    <message>
      <source>Probability of being best</source>
      <translation>Xác suất là tốt nhất</translation>
    </message>
    <message>
      <source>Probability per cycle</source>
      <translation>Xác suất mỗi chu kỳ</translation>
    </message>
    <message>
      <source>Profile intervals</source>
      <translation>Khoảng profile</translation>
    </message>
    <message>
      <source>Profile log-likelihoods</source>
      <translation>Log hợp lý profile</translation>
    </message>
    <message>
      <source>Profiles</source>
      <translation>Profile</translation>
    </message>
    <message>
      <source>Programs differ in what the arguments of {name} mean, so they must be named. Write {readings}.</source>
      <translation>Các phần mềm hiểu đối số của {name} khác nhau, nên phải ghi tên đối số. Hãy viết {readings}.</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Tiến độ</translation>
    </message>
    <message>
      <source>Progressed</source>
      <translation>Đã tiến triển</translation>
    </message>
    <message>
      <source>Progression-free</source>
      <translation>Không tiến triển</translation>
    </message>
    <message>
      <source>Projection of {quantity}</source>
      <translation>Dự phóng {quantity}</translation>
    </message>
    <message>
      <source>Projection {number}</source>
      <translation>Dự phóng {number}</translation>
    </message>
    <message>
      <source>Projections</source>
      <translation>Dự phóng</translation>
    </message>
    <message>
      <source>Projects (*.toml *.calibrant *.calibrant-lesson)</source>
      <translation>Dự án (*.toml *.calibrant *.calibrant-lesson)</translation>
    </message>
    <message>
      <source>Projects (*.toml)</source>
      <translation>Dự án (*.toml)</translation>
    </message>
    <message>
      <source>Projects that you open are listed here.</source>
      <translation>Các dự án bạn mở sẽ được liệt kê ở đây.</translation>
    </message>
    <message>
      <source>Published tables often give the deaths among 1,000 or 100,000 people.</source>
      <translation>Các bảng đã công bố thường cho số tử vong trên 1.000 hoặc 100.000 người.</translation>
    </message>
    <message>
      <source>Put a name that has spaces, arrows or accents in quotes: "S -&gt; I" = ..., "β" = ...</source>
      <translation>Hãy đặt tên có dấu cách, mũi tên hoặc chữ có dấu trong dấu nháy: "S -&gt; I" = ..., "β" = ...</translation>
    </message>
    <message>
      <source>Put it in the report</source>
      <translation>Đưa vào báo cáo</translation>
    </message>
    <message>
      <source>Python file (*.py)</source>
      <translation>Tệp Python (*.py)</translation>
    </message>
    <message>
      <source>Quantile residual</source>
      <translation>Phần dư phân vị</translation>
    </message>
    <message>
      <source>Quantiles for a forecasting hub…</source>
      <translation>Phân vị cho trung tâm dự báo…</translation>
    </message>
    <message>
      <source>Quantity</source>
      <translation>Đại lượng</translation>
    </message>
    <message>
      <source>R cannot be estimated from fewer than {count} rows, counting from the first case.</source>
      <translation>Không thể ước lượng R từ ít hơn {count} hàng, tính từ ca đầu tiên.</translation>
    </message>
    <message>
      <source>R changes every</source>
      <translation>R thay đổi sau mỗi</translation>
    </message>
    <message>
      <source>R script (*.R)</source>
      <translation>Tập lệnh R (*.R)</translation>
    </message>
    <message>
      <source>R would change {count:,} times, and the most is {limit}. Let it change less often.</source>
      <translation>R sẽ thay đổi {count:,} lần, mà tối đa là {limit}. Hãy cho nó thay đổi thưa hơn.</translation>
    </message>
    <message>
      <source>R(t) at {time} is {value}, and the chance that it is above 1 is {chance}.</source>
      <translation>R(t) tại {time} là {value}, và xác suất nó lớn hơn 1 là {chance}.</translation>
    </message>
    <message>
      <source>R(t) from counts</source>
      <translation>R(t) từ số ca</translation>
    </message>
    <message>
      <source>R(t) from the infected states</source>
      <translation>R(t) theo các trạng thái nhiễm</translation>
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
      <translation>R0 là</translation>
    </message>
    <message>
      <source>Race the others</source>
      <translation>Đua các phương pháp</translation>
    </message>
    <message>
      <source>Raising the bound</source>
      <translation>Đang nâng cận</translation>
    </message>
    <message>
      <source>Random events, one individual at a time</source>
      <translation>Biến cố ngẫu nhiên, từng cá thể một</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>Phạm vi</translation>
    </message>
    <message>
      <source>Rate of change</source>
      <translation>Tốc độ thay đổi</translation>
    </message>
    <message>
      <source>Rate of change of {name}</source>
      <translation>Tốc độ thay đổi của {name}</translation>
    </message>
    <message>
      <source>Rate of {arrow}</source>
      <translation>Tốc độ của {arrow}</translation>
    </message>
    <message>
      <source>Rates are for each of these.</source>
      <translation>Các tốc độ được tính theo đơn vị này.</translation>
    </message>
    <message>
      <source>Rates of change, besides the arrows</source>
      <translation>Tốc độ thay đổi, ngoài các mũi tên</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>Tỷ số</translation>
    </message>
    <message>
      <source>Re&amp;name the column…</source>
      <translation>Đổi &amp;tên cột…</translation>
    </message>
    <message>
      <source>Read as</source>
      <translation>Đọc là</translation>
    </message>
    <message>
      <source>Read as 1 for “{yes}” and 0 for “{no}”.</source>
      <translation>Được đọc là 1 cho “{yes}” và 0 cho “{no}”.</translation>
    </message>
    <message>
      <source>Read as dates: “{cell}” is {value}.</source>
      <translation>Được đọc là ngày: “{cell}” là {value}.</translation>
    </message>
    <message>
      <source>Read as missing: {cells}.</source>
      <translation>Được đọc là giá trị thiếu: {cells}.</translation>
    </message>
    <message>
      <source>Read as months, each at its first day: “{cell}” is {value}.</source>
      <translation>Được đọc là tháng, lấy ngày đầu tháng: “{cell}” là {value}.</translation>
    </message>
    <message>
      <source>Read as weeks, each at its first day: “{cell}” is {value}.</source>
      <translation>Được đọc là tuần, lấy ngày đầu tuần: “{cell}” là {value}.</translation>
    </message>
    <message>
      <source>Read the sheet “{sheet}”</source>
      <translation>Đọc trang tính “{sheet}”</translation>
    </message>
    <message>
      <source>Read the tables again, fit them starting from the selected run, and see what changed.</source>
      <translation>Đọc lại các bảng, khớp chúng bắt đầu từ lần chạy đã chọn và xem điều gì đã thay đổi.</translation>
    </message>
    <message>
      <source>Read these with care</source>
      <translation>Hãy đọc các kết quả này một cách thận trọng</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Đang đọc…</translation>
    </message>
    <message>
      <source>Rebuild times from this curve…</source>
      <translation>Dựng lại thời gian từ đường này…</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>Gần đây</translation>
    </message>
    <message>
      <source>Record a new step</source>
      <translation>Ghi bước mới</translation>
    </message>
    <message>
      <source>Record this step again</source>
      <translation>Ghi lại bước này</translation>
    </message>
    <message>
      <source>Recording a lesson</source>
      <translation>Đang ghi bài học</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>Khôi phục</translation>
    </message>
    <message>
      <source>References</source>
      <translation>Tài liệu tham khảo</translation>
    </message>
    <message>
      <source>Regression</source>
      <translation>Hồi quy</translation>
    </message>
    <message>
      <source>Rejection ABC</source>
      <translation>ABC loại bỏ</translation>
    </message>
    <message>
      <source>Relative risk</source>
      <translation>Nguy cơ tương đối</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Xóa</translation>
    </message>
    <message>
      <source>Remove it</source>
      <translation>Xóa mục này</translation>
    </message>
    <message>
      <source>Remove that setting</source>
      <translation>Xóa thiết lập đó</translation>
    </message>
    <message>
      <source>Remove the costs and effects</source>
      <translation>Xóa chi phí và hiệu quả</translation>
    </message>
    <message>
      <source>Remove the decision</source>
      <translation>Xóa quyết định</translation>
    </message>
    <message>
      <source>Remove the simulator</source>
      <translation>Gỡ trình mô phỏng</translation>
    </message>
    <message>
      <source>Remove the tree</source>
      <translation>Xóa cây</translation>
    </message>
    <message>
      <source>Remove this branch</source>
      <translation>Xóa nhánh này</translation>
    </message>
    <message>
      <source>Remove this step, and its text?</source>
      <translation>Xóa bước này và nội dung của nó?</translation>
    </message>
    <message>
      <source>Remove this table</source>
      <translation>Xóa bảng này</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>Xóa {name}</translation>
    </message>
    <message>
      <source>Remove “units_per_year”</source>
      <translation>Xóa “units_per_year”</translation>
    </message>
    <message>
      <source>Remove “{name}”</source>
      <translation>Xóa “{name}”</translation>
    </message>
    <message>
      <source>Removing all uncertainty in the parameters would be worth {amount} (the EVPI).</source>
      <translation>Loại bỏ mọi bất định của các tham số sẽ đáng giá {amount} (EVPI).</translation>
    </message>
    <message>
      <source>Rename the column</source>
      <translation>Đổi tên cột</translation>
    </message>
    <message>
      <source>Rename, compare, export or delete the selected run</source>
      <translation>Đổi tên, so sánh, xuất hoặc xóa lần chạy đã chọn</translation>
    </message>
    <message>
      <source>Repeat every</source>
      <translation>Lặp lại mỗi</translation>
    </message>
    <message>
      <source>Repeat until</source>
      <translation>Lặp lại đến</translation>
    </message>
    <message>
      <source>Replace the model</source>
      <translation>Thay mô hình</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Phát lại</translation>
    </message>
    <message>
      <source>Replay it slowly</source>
      <translation>Phát lại chậm</translation>
    </message>
    <message>
      <source>Report of the calibration &amp;alone…</source>
      <translation>Báo cáo &amp;riêng phần hiệu chỉnh…</translation>
    </message>
    <message>
      <source>Report the comparator’s amount less the strategy’s.</source>
      <translation>Báo cáo lượng của đối chứng trừ lượng của chiến lược.</translation>
    </message>
    <message>
      <source>Report {name} as averted</source>
      <translation>Báo cáo {name} dưới dạng tránh được</translation>
    </message>
    <message>
      <source>Reporting</source>
      <translation>Việc báo cáo</translation>
    </message>
    <message>
      <source>Reproduction numbers were computed for each draw as the largest eigenvalue of the next-generation matrix (van den Driessche and Watmough 2002), with {states} as the infected states.</source>
      <translation>Các hệ số lây nhiễm được tính cho từng mẫu rút là trị riêng lớn nhất của ma trận thế hệ kế tiếp (van den Driessche and Watmough 2002), với {states} là các trạng thái nhiễm.</translation>
    </message>
    <message>
      <source>Resamples</source>
      <translation>Số mẫu tái chọn</translation>
    </message>
    <message>
      <source>Research</source>
      <translation>Nghiên cứu thêm</translation>
    </message>
    <message>
      <source>Residual</source>
      <translation>Phần dư</translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation>Phần dư</translation>
    </message>
    <message>
      <source>Response</source>
      <translation>Biến đáp ứng</translation>
    </message>
    <message>
      <source>Restore the defaults</source>
      <translation>Khôi phục mặc định</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Kết quả</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Chạy tiếp</translation>
    </message>
    <message>
      <source>Reweight</source>
      <translation>Gán lại trọng số</translation>
    </message>
    <message>
      <source>Reweighted</source>
      <translation>Đã gán lại trọng số</translation>
    </message>
    <message>
      <source>Right truncation: rows are dated by the event, and some reports have yet to arrive.</source>
      <translation>Cắt cụt bên phải: các hàng ghi theo ngày xảy ra sự kiện, và một số báo cáo chưa về.</translation>
    </message>
    <message>
      <source>Risk in the control arm</source>
      <translation>Nguy cơ ở nhánh đối chứng</translation>
    </message>
    <message>
      <source>Root mean square error</source>
      <translation>RMSE</translation>
    </message>
    <message>
      <source>Root of the score</source>
      <translation>Nghiệm của hàm score</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Vòng {round}</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Số vòng</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Hàng</translation>
    </message>
    <message>
      <source>Row of totals</source>
      <translation>Hàng tổng</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Số hàng</translation>
    </message>
    <message>
      <source>Rows added: {added:,}. Revised: {revised:,}. Removed: {removed:,}.</source>
      <translation>Hàng thêm mới: {added:,}. Đã sửa: {revised:,}. Đã xóa: {removed:,}.</translation>
    </message>
    <message>
      <source>Rows of {name}</source>
      <translation>Các hàng của {name}</translation>
    </message>
    <message>
      <source>Rows that are added up must agree in “{column}”, which the target uses.</source>
      <translation>Các hàng được cộng phải giống nhau ở “{column}”, là cột mà mục tiêu dùng.</translation>
    </message>
    <message>
      <source>Rows that differ</source>
      <translation>Các hàng khác đi</translation>
    </message>
    <message>
      <source>Rows to leave out</source>
      <translation>Các hàng cần bỏ</translation>
    </message>
    <message>
      <source>Rows used: {count}.</source>
      <translation>Số hàng được dùng: {count}.</translation>
    </message>
    <message>
      <source>Rows with a missing value ({count:,}) were left out.</source>
      <translation>Các hàng thiếu giá trị ({count:,}) đã bị loại.</translation>
    </message>
    <message>
      <source>Rows with an empty cell were left out: {count}.</source>
      <translation>Đã bỏ các hàng có ô trống: {count}.</translation>
    </message>
    <message>
      <source>Rows with one {name}</source>
      <translation>Các hàng có cùng {name}</translation>
    </message>
    <message>
      <source>Rows with the same time are either all added up, or all fitted separately.</source>
      <translation>Các hàng có cùng thời điểm hoặc đều được cộng lại, hoặc đều được khớp riêng.</translation>
    </message>
    <message>
      <source>Rows: {rows}    Columns: {columns}</source>
      <translation>Hàng: {rows}    Cột: {columns}</translation>
    </message>
    <message>
      <source>Royston–Parmar {spline}</source>
      <translation>Royston–Parmar: {spline}</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Chạy</translation>
    </message>
    <message>
      <source>Run ABC-SMC</source>
      <translation>Chạy ABC-SMC</translation>
    </message>
    <message>
      <source>Run NUTS</source>
      <translation>Chạy NUTS</translation>
    </message>
    <message>
      <source>Run NUTS with smaller steps</source>
      <translation>Chạy NUTS với bước nhỏ hơn</translation>
    </message>
    <message>
      <source>Run Newton's method</source>
      <translation>Chạy phương pháp Newton</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>Chạy lại</translation>
    </message>
    <message>
      <source>Run again under the new prior</source>
      <translation>Chạy lại với tiên nghiệm mới</translation>
    </message>
    <message>
      <source>Run four chains</source>
      <translation>Chạy bốn chuỗi</translation>
    </message>
    <message>
      <source>Run from many starts</source>
      <translation>Chạy từ nhiều điểm xuất phát</translation>
    </message>
    <message>
      <source>Run it</source>
      <translation>Chạy</translation>
    </message>
    <message>
      <source>Run longer</source>
      <translation>Chạy lâu hơn</translation>
    </message>
    <message>
      <source>Run menu</source>
      <translation>Trình đơn lần chạy</translation>
    </message>
    <message>
      <source>Run the calibration, and the results appear here.</source>
      <translation>Hãy chạy hiệu chỉnh, kết quả sẽ hiện ở đây.</translation>
    </message>
    <message>
      <source>Run the method</source>
      <translation>Chạy phương pháp</translation>
    </message>
    <message>
      <source>Run the simulator for this</source>
      <translation>Chạy trình mô phỏng cho việc này</translation>
    </message>
    <message>
      <source>Run this program?</source>
      <translation>Chạy chương trình này?</translation>
    </message>
    <message>
      <source>Run this step</source>
      <translation>Chạy bước này</translation>
    </message>
    <message>
      <source>Run twice as long</source>
      <translation>Chạy lâu gấp đôi</translation>
    </message>
    <message>
      <source>Run with a full-rank normal</source>
      <translation>Chạy với phân phối chuẩn hạng đầy đủ</translation>
    </message>
    <message>
      <source>Run with more particles</source>
      <translation>Chạy với nhiều hạt hơn</translation>
    </message>
    <message>
      <source>Run with observation error</source>
      <translation>Chạy với sai số quan sát</translation>
    </message>
    <message>
      <source>Run with the safeguard on</source>
      <translation>Chạy với cơ chế bảo vệ</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Các lần chạy</translation>
    </message>
    <message>
      <source>Runs at the peak</source>
      <translation>Số lần chạy tại đỉnh</translation>
    </message>
    <message>
      <source>SD</source>
      <translation>SD</translation>
    </message>
    <message>
      <source>SE of Δ</source>
      <translation>SE của Δ</translation>
    </message>
    <message>
      <source>SEIR: with a latent period</source>
      <translation>SEIR: có thời kỳ tiềm ẩn</translation>
    </message>
    <message>
      <source>SIR</source>
      <translation>SIR</translation>
    </message>
    <message>
      <source>SIR: infection gives immunity</source>
      <translation>SIR: nhiễm rồi có miễn dịch</translation>
    </message>
    <message>
      <source>SIS: no immunity</source>
      <translation>SIS: không có miễn dịch</translation>
    </message>
    <message>
      <source>Safeguard</source>
      <translation>Cơ chế bảo vệ</translation>
    </message>
    <message>
      <source>Sample with Metropolis</source>
      <translation>Lấy mẫu bằng Metropolis</translation>
    </message>
    <message>
      <source>Sampling</source>
      <translation>Đang lấy mẫu</translation>
    </message>
    <message>
      <source>Sampling importance resampling</source>
      <translation>Lấy mẫu theo trọng số và tái chọn mẫu</translation>
    </message>
    <message>
      <source>Saturation (Michaelis–Menten, Emax)</source>
      <translation>Bão hòa (Michaelis–Menten, Emax)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Lưu</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>Lưu thà&amp;nh…</translation>
    </message>
    <message>
      <source>Save as &amp;PNG…</source>
      <translation>Lưu thành &amp;PNG…</translation>
    </message>
    <message>
      <source>Save as &amp;SVG…</source>
      <translation>Lưu thành &amp;SVG…</translation>
    </message>
    <message>
      <source>Save its &amp;numbers as CSV…</source>
      <translation>Lưu số liệu thành CS&amp;V…</translation>
    </message>
    <message>
      <source>Save the changes to this project?</source>
      <translation>Lưu các thay đổi của dự án này?</translation>
    </message>
    <message>
      <source>Save the lesson</source>
      <translation>Lưu bài học</translation>
    </message>
    <message>
      <source>Save the lesson that you have recorded?</source>
      <translation>Lưu bài học bạn đã ghi?</translation>
    </message>
    <message>
      <source>Save the lesson…</source>
      <translation>Lưu bài học…</translation>
    </message>
    <message>
      <source>Save the plot</source>
      <translation>Lưu biểu đồ</translation>
    </message>
    <message>
      <source>Save the project</source>
      <translation>Lưu dự án</translation>
    </message>
    <message>
      <source>Save the project first, so that the command has a file to read.</source>
      <translation>Hãy lưu dự án trước, để lệnh có tệp mà đọc.</translation>
    </message>
    <message>
      <source>Save the report</source>
      <translation>Lưu báo cáo</translation>
    </message>
    <message>
      <source>Save the report…</source>
      <translation>Lưu báo cáo…</translation>
    </message>
    <message>
      <source>Saved {path}</source>
      <translation>Đã lưu {path}</translation>
    </message>
    <message>
      <source>Say for how many years the decision will stand.</source>
      <translation>Hãy cho biết quyết định sẽ có hiệu lực trong bao nhiêu năm.</translation>
    </message>
    <message>
      <source>Say how far ahead to forecast.</source>
      <translation>Hãy cho biết cần dự báo bao xa.</translation>
    </message>
    <message>
      <source>Say how long a cycle is.</source>
      <translation>Hãy cho biết độ dài một chu kỳ.</translation>
    </message>
    <message>
      <source>Say how long the full effect lasts before it wanes: 0 if it wanes from the start.</source>
      <translation>Hãy cho biết hiệu quả đầy đủ kéo dài bao lâu trước khi giảm dần: 0 nếu giảm ngay từ đầu.</translation>
    </message>
    <message>
      <source>Say how many people face the decision each year, so that a study’s cost can be weighed.</source>
      <translation>Hãy cho biết mỗi năm có bao nhiêu người chịu quyết định này, để cân nhắc được chi phí nghiên cứu.</translation>
    </message>
    <message>
      <source>Say how many people the decision’s costs and effects are for: 1 if they are per person.</source>
      <translation>Hãy cho biết chi phí và hiệu quả của quyết định là của bao nhiêu người: 1 nếu tính trên mỗi người.</translation>
    </message>
    <message>
      <source>Say until when the outcomes are counted.</source>
      <translation>Hãy cho biết các kết cục được đếm đến khi nào.</translation>
    </message>
    <message>
      <source>Say what kind of response it is, such as a count or a measurement.</source>
      <translation>Hãy cho biết loại biến đáp ứng, chẳng hạn số đếm hay số đo.</translation>
    </message>
    <message>
      <source>Say what one unit of effect is worth: the threshold.</source>
      <translation>Hãy cho biết một đơn vị hiệu quả đáng giá bao nhiêu: đó là ngưỡng.</translation>
    </message>
    <message>
      <source>Say what the regions share.</source>
      <translation>Hãy cho biết các vùng có gì chung.</translation>
    </message>
    <message>
      <source>Say what the strategies are compared by: an outcome such as the cases averted, or else costs, effects and a threshold.</source>
      <translation>Hãy cho biết so sánh các chiến lược theo gì: một kết cục như số ca tránh được, hoặc chi phí, hiệu quả và ngưỡng.</translation>
    </message>
    <message>
      <source>Say what this study measures.</source>
      <translation>Hãy cho biết nghiên cứu này đo gì.</translation>
    </message>
    <message>
      <source>Say what time is counted in, such as days, months or years.</source>
      <translation>Hãy cho biết thời gian tính theo đơn vị nào, như ngày, tháng hoặc năm.</translation>
    </message>
    <message>
      <source>Say whether each age is exact, in whole years, or the start of a band.</source>
      <translation>Hãy cho biết mỗi tuổi là chính xác, là số năm tròn, hay là đầu của một nhóm tuổi.</translation>
    </message>
    <message>
      <source>Say whether each time is the start or the end of the period that its row counts.</source>
      <translation>Hãy cho biết mỗi thời điểm là đầu hay cuối của kỳ mà hàng đó đếm.</translation>
    </message>
    <message>
      <source>Say whether the counts are of new cases, or a running total.</source>
      <translation>Hãy cho biết số đếm là số ca mới hay tổng tích lũy.</translation>
    </message>
    <message>
      <source>Say whether the counts are of people ill at the time, of new cases, or a running total.</source>
      <translation>Hãy cho biết số đếm là số người đang bệnh, số ca mới hay tổng tích lũy.</translation>
    </message>
    <message>
      <source>Say whether the deaths are new ones, or a running total.</source>
      <translation>Hãy cho biết số tử vong là số mới hay tổng tích lũy.</translation>
    </message>
    <message>
      <source>Say whether the life table holds rates or probabilities.</source>
      <translation>Hãy cho biết bảng sống chứa tỷ suất hay xác suất.</translation>
    </message>
    <message>
      <source>Say which date is time 0, with “origin = {text}” at the top of the project.</source>
      <translation>Hãy cho biết ngày nào là thời điểm 0, bằng “origin = {text}” ở đầu dự án.</translation>
    </message>
    <message>
      <source>Say which result is a positive one.</source>
      <translation>Hãy cho biết kết quả nào là dương tính.</translation>
    </message>
    <message>
      <source>Say which rows count as events.</source>
      <translation>Hãy cho biết những hàng nào được tính là biến cố.</translation>
    </message>
    <message>
      <source>Say which two columns of the curve are the time and the survival.</source>
      <translation>Hãy cho biết hai cột nào của đường là thời gian và tỷ lệ sống.</translation>
    </message>
    <message>
      <source>Scale of the interval</source>
      <translation>Thang đo của khoảng</translation>
    </message>
    <message>
      <source>Scale of {name}</source>
      <translation>Thang đo của {name}</translation>
    </message>
    <message>
      <source>Scan or operate?</source>
      <translation>Chụp chiếu hay mổ?</translation>
    </message>
    <message>
      <source>Scenario analysis</source>
      <translation>Phân tích kịch bản</translation>
    </message>
    <message>
      <source>Scenario {number}</source>
      <translation>Kịch bản {number}</translation>
    </message>
    <message>
      <source>Scenarios</source>
      <translation>Kịch bản</translation>
    </message>
    <message>
      <source>Scenarios and subgroups</source>
      <translation>Kịch bản và phân nhóm</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Điểm</translation>
    </message>
    <message>
      <source>Scores of the earlier forecasts</source>
      <translation>Điểm của các dự báo trước</translation>
    </message>
    <message>
      <source>Scores…</source>
      <translation>Điểm…</translation>
    </message>
    <message>
      <source>Sd</source>
      <translation>SD</translation>
    </message>
    <message>
      <source>Sd between people</source>
      <translation>Độ lệch chuẩn giữa người</translation>
    </message>
    <message>
      <source>Sd of its log</source>
      <translation>Độ lệch chuẩn của log</translation>
    </message>
    <message>
      <source>Sd of the delay</source>
      <translation>Độ lệch chuẩn của độ trễ</translation>
    </message>
    <message>
      <source>Sd of the generation time</source>
      <translation>Độ lệch chuẩn của thời gian thế hệ</translation>
    </message>
    <message>
      <source>Sd of the steps of {name}</source>
      <translation>Độ lệch chuẩn các bước của {name}</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Dò tìm</translation>
    </message>
    <message>
      <source>Search the help</source>
      <translation>Tìm trong trợ giúp</translation>
    </message>
    <message>
      <source>Searching for modes</source>
      <translation>Đang tìm các mode</translation>
    </message>
    <message>
      <source>See the cases and deaths that it would avert, from now on or had the past differed.</source>
      <translation>Xem số ca bệnh và tử vong tránh được, từ nay trở đi hoặc nếu quá khứ đã khác.</translation>
    </message>
    <message>
      <source>See the results</source>
      <translation>Xem kết quả</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Hạt giống</translation>
    </message>
    <message>
      <source>Seen no later than</source>
      <translation>Không muộn hơn</translation>
    </message>
    <message>
      <source>Sensitivity</source>
      <translation>Độ nhạy</translation>
    </message>
    <message>
      <source>Sensitivity and specificity must add up to more than 1, or the test says nothing.</source>
      <translation>Tổng độ nhạy và độ đặc hiệu phải lớn hơn 1, nếu không xét nghiệm chẳng cho biết gì.</translation>
    </message>
    <message>
      <source>Sensitivity of the test</source>
      <translation>Độ nhạy của xét nghiệm</translation>
    </message>
    <message>
      <source>Separate curves can be used only where the target’s one covariate is a category, and this one has {names}. Fit the groups together, and use one of those curves.</source>
      <translation>Chỉ dùng được các đường riêng khi hiệp biến duy nhất của mục tiêu là phân loại, còn mục tiêu này có {names}. Hãy khớp chung các nhóm và dùng một trong các đường đó.</translation>
    </message>
    <message>
      <source>Separate samples</source>
      <translation>Các mẫu riêng</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Dấu phân cách</translation>
    </message>
    <message>
      <source>Sequential Monte Carlo ABC</source>
      <translation>ABC Monte Carlo tuần tự</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Dãy số liệu</translation>
    </message>
    <message>
      <source>Serosurvey</source>
      <translation>Điều tra huyết thanh</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>Đặt</translation>
    </message>
    <message>
      <source>Set bounds on the parameters</source>
      <translation>Đặt biên cho các tham số</translation>
    </message>
    <message>
      <source>Set the floor</source>
      <translation>Đặt mức sàn</translation>
    </message>
    <message>
      <source>Set the project, the method and the page up as the student should see them. Then record.</source>
      <translation>Hãy đặt dự án, phương pháp và trang như học viên sẽ thấy. Rồi ghi.</translation>
    </message>
    <message>
      <source>Set up a decision</source>
      <translation>Thiết lập quyết định</translation>
    </message>
    <message>
      <source>Sets</source>
      <translation>Số bộ</translation>
    </message>
    <message>
      <source>Settings of the decision</source>
      <translation>Thiết lập của quyết định</translation>
    </message>
    <message>
      <source>Settle to an equilibrium before the start</source>
      <translation>Đạt cân bằng trước lúc bắt đầu</translation>
    </message>
    <message>
      <source>Several doses have the same “{column}”, and one body would be given them all. Choose one part of the table, or give each subject and occasion a number of its own in a column called ID.</source>
      <translation>Nhiều liều có cùng “{column}”, nên một cơ thể sẽ nhận tất cả. Hãy chọn một phần của bảng, hoặc cho mỗi đối tượng và mỗi đợt một số riêng trong cột tên là ID.</translation>
    </message>
    <message>
      <source>Several rows have the same “{key}”, and differ in “{column}”. Say which to use.</source>
      <translation>Nhiều hàng có cùng “{key}” và khác nhau ở “{column}”. Hãy cho biết dùng những hàng nào.</translation>
    </message>
    <message>
      <source>Several rows have the same “{key}”. Say how to use them, or correct the table.</source>
      <translation>Nhiều hàng có cùng “{key}”. Hãy cho biết cách dùng chúng, hoặc sửa bảng.</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>Hình dạng</translation>
    </message>
    <message>
      <source>Share kept</source>
      <translation>Tỷ lệ giữ lại</translation>
    </message>
    <message>
      <source>Share reported</source>
      <translation>Tỷ lệ được báo cáo</translation>
    </message>
    <message>
      <source>Share with the event</source>
      <translation>Tỷ lệ có biến cố</translation>
    </message>
    <message>
      <source>Share, %</source>
      <translation>Tỷ trọng, %</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Trang tính</translation>
    </message>
    <message>
      <source>Short walks from the draws reached parts of the posterior that the run had missed ({share:.1%} of their steps).</source>
      <translation>Các bước đi ngắn từ mẫu rút đã đến những vùng hậu nghiệm mà lần chạy bỏ sót ({share:.1%} số bước).</translation>
    </message>
    <message>
      <source>Shortens any step that leaves the domain or goes downhill. Turn it off to see the raw method.</source>
      <translation>Rút ngắn bước nào ra khỏi miền xác định hoặc đi xuống. Tắt đi để xem phương pháp nguyên bản.</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Hiện</translation>
    </message>
    <message>
      <source>Show fewer</source>
      <translation>Thu gọn</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Chỉ cho tôi</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Xem đáp án</translation>
    </message>
    <message>
      <source>Show the correlations</source>
      <translation>Xem các tương quan</translation>
    </message>
    <message>
      <source>Show the diagnostics</source>
      <translation>Xem chẩn đoán</translation>
    </message>
    <message>
      <source>Show the fit to the targets</source>
      <translation>Xem độ khớp với mục tiêu</translation>
    </message>
    <message>
      <source>Show the pairs</source>
      <translation>Xem các cặp</translation>
    </message>
    <message>
      <source>Show the profile likelihoods</source>
      <translation>Xem hàm hợp lý profile</translation>
    </message>
    <message>
      <source>Show the residuals</source>
      <translation>Xem phần dư</translation>
    </message>
    <message>
      <source>Show the spline</source>
      <translation>Hiện spline</translation>
    </message>
    <message>
      <source>Show the whole prior</source>
      <translation>Hiện toàn bộ tiên nghiệm</translation>
    </message>
    <message>
      <source>Show {count} more</source>
      <translation>Xem thêm {count}</translation>
    </message>
    <message>
      <source>Shown with the results, such as where the costs come from.</source>
      <translation>Hiện cùng kết quả, như nguồn của các chi phí.</translation>
    </message>
    <message>
      <source>Shrinkage</source>
      <translation>Mức thu hẹp</translation>
    </message>
    <message>
      <source>Simplified Chinese</source>
      <translation>Trung giản thể</translation>
    </message>
    <message>
      <source>Simulate</source>
      <translation>Mô phỏng</translation>
    </message>
    <message>
      <source>Simulate and open…</source>
      <translation>Mô phỏng và mở…</translation>
    </message>
    <message>
      <source>Simulate from the fit</source>
      <translation>Mô phỏng từ phép khớp</translation>
    </message>
    <message>
      <source>Simulate from the prior</source>
      <translation>Mô phỏng từ tiên nghiệm</translation>
    </message>
    <message>
      <source>Simulations near the data were each taken as if observed. Their intervals for {names} were too wide or off centre, so the tolerance is still too wide.</source>
      <translation>Mỗi mô phỏng gần dữ liệu được coi như quan sát thật. Các khoảng của chúng cho {names} quá rộng hoặc lệch tâm, nên dung sai vẫn còn quá lớn.</translation>
    </message>
    <message>
      <source>Simulator</source>
      <translation>Mô phỏng</translation>
    </message>
    <message>
      <source>Slider for {name}</source>
      <translation>Thanh trượt của {name}</translation>
    </message>
    <message>
      <source>Slow motion</source>
      <translation>Chạy chậm</translation>
    </message>
    <message>
      <source>So far</source>
      <translation>Lũy kế</translation>
    </message>
    <message>
      <source>Some builders need a table. Add one on the Data page.</source>
      <translation>Một số trình dựng cần bảng. Hãy thêm bảng ở trang Dữ liệu.</translation>
    </message>
    <message>
      <source>Some estimates are strongly correlated: {pairs}.</source>
      <translation>Một số ước lượng tương quan mạnh: {pairs}.</translation>
    </message>
    <message>
      <source>Some parameters have no prior to draw from ({names}), so Metropolis was used.</source>
      <translation>Một số tham số không có tiên nghiệm để rút mẫu ({names}), nên đã dùng Metropolis.</translation>
    </message>
    <message>
      <source>Some parameters have no prior to draw from ({names}), so NUTS was used.</source>
      <translation>Một số tham số không có tiên nghiệm để rút mẫu ({names}), nên đã dùng NUTS.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Nguồn</translation>
    </message>
    <message>
      <source>Specificity of the test</source>
      <translation>Độ đặc hiệu của xét nghiệm</translation>
    </message>
    <message>
      <source>Spread again</source>
      <translation>Rải lại</translation>
    </message>
    <message>
      <source>Spread over</source>
      <translation>Kéo dài</translation>
    </message>
    <message>
      <source>Spread the knots evenly over the data as they are now.</source>
      <translation>Rải đều các nút trên dữ liệu hiện có.</translation>
    </message>
    <message>
      <source>Stages of the infectious period</source>
      <translation>Số giai đoạn của thời kỳ lây nhiễm</translation>
    </message>
    <message>
      <source>Stages of the latent period</source>
      <translation>Số giai đoạn của thời kỳ tiềm ẩn</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>Độ lệch chuẩn</translation>
    </message>
    <message>
      <source>Standard errors</source>
      <translation>Sai số chuẩn</translation>
    </message>
    <message>
      <source>Standard errors are from the expected information.</source>
      <translation>Sai số chuẩn tính từ thông tin kỳ vọng.</translation>
    </message>
    <message>
      <source>Standard errors are from the observed information.</source>
      <translation>Sai số chuẩn tính từ thông tin quan sát.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Bắt đầu</translation>
    </message>
    <message>
      <source>Start again with a builder</source>
      <translation>Làm lại bằng trình dựng</translation>
    </message>
    <message>
      <source>Start an R script…</source>
      <translation>Tạo tập lệnh R…</translation>
    </message>
    <message>
      <source>Start from the middle of the prior</source>
      <translation>Bắt đầu từ giữa phân phối tiên nghiệm</translation>
    </message>
    <message>
      <source>Start in Python…</source>
      <translation>Tạo bằng Python…</translation>
    </message>
    <message>
      <source>Start of {arrow}</source>
      <translation>Điểm đầu của {arrow}</translation>
    </message>
    <message>
      <source>Starting a new project…</source>
      <translation>Đang tạo dự án mới…</translation>
    </message>
    <message>
      <source>Starting again with a stricter solver</source>
      <translation>Đang chạy lại với bộ giải chặt hơn</translation>
    </message>
    <message>
      <source>Starts</source>
      <translation>Số điểm xuất phát</translation>
    </message>
    <message>
      <source>Starts at</source>
      <translation>Bắt đầu lúc</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Trạng thái</translation>
    </message>
    <message>
      <source>States</source>
      <translation>Trạng thái</translation>
    </message>
    <message>
      <source>States and arrows</source>
      <translation>Trạng thái, mũi tên</translation>
    </message>
    <message>
      <source>States, and how much each holds at the start</source>
      <translation>Các trạng thái và lượng ban đầu của chúng</translation>
    </message>
    <message>
      <source>States, and the flows between them in continuous time.</source>
      <translation>Các trạng thái và dòng giữa chúng theo thời gian liên tục.</translation>
    </message>
    <message>
      <source>States, and the probabilities of moving in each cycle.</source>
      <translation>Các trạng thái và xác suất chuyển trong mỗi chu kỳ.</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Tình trạng</translation>
    </message>
    <message>
      <source>Std. error</source>
      <translation>Sai số chuẩn</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Từng bước</translation>
    </message>
    <message>
      <source>Step of the lesson</source>
      <translation>Bước của bài học</translation>
    </message>
    <message>
      <source>Step of the run</source>
      <translation>Bước của lần chạy</translation>
    </message>
    <message>
      <source>Step size</source>
      <translation>Cỡ bước</translation>
    </message>
    <message>
      <source>Step {number} is recorded.</source>
      <translation>Đã ghi bước {number}.</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Các bước</translation>
    </message>
    <message>
      <source>Stochastic</source>
      <translation>Ngẫu nhiên</translation>
    </message>
    <message>
      <source>Stochastic dynamics</source>
      <translation>Động lực ngẫu nhiên</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Dừng</translation>
    </message>
    <message>
      <source>Stop once every particle is within this distance. At 0, the whole budget is used.</source>
      <translation>Dừng khi mọi hạt nằm trong khoảng cách này. Với 0, dùng hết ngân sách.</translation>
    </message>
    <message>
      <source>Stop the simulator</source>
      <translation>Dừng trình mô phỏng</translation>
    </message>
    <message>
      <source>Stop when the optimum is nearer than this many standard errors.</source>
      <translation>Dừng khi còn cách điểm tối ưu dưới chừng này sai số chuẩn.</translation>
    </message>
    <message>
      <source>Stopped. Summarising what was done…</source>
      <translation>Đã dừng. Đang tóm tắt phần đã làm…</translation>
    </message>
    <message>
      <source>Stopping rule</source>
      <translation>Quy tắc dừng</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>Phân tầng</translation>
    </message>
    <message>
      <source>Strategies</source>
      <translation>Chiến lược</translation>
    </message>
    <message>
      <source>Strategies from</source>
      <translation>Chiến lược từ</translation>
    </message>
    <message>
      <source>Strategies, the chances of what follows, and what each path is worth.</source>
      <translation>Các chiến lược, xác suất của những gì xảy ra sau đó, và giá trị của mỗi đường đi.</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Chiến lược</translation>
    </message>
    <message>
      <source>Strategy {number}</source>
      <translation>Chiến lược {number}</translation>
    </message>
    <message>
      <source>Student’s t</source>
      <translation>t của Student</translation>
    </message>
    <message>
      <source>Studies</source>
      <translation>Các nghiên cứu</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Nghiên cứu</translation>
    </message>
    <message>
      <source>Study {number}</source>
      <translation>Nghiên cứu {number}</translation>
    </message>
    <message>
      <source>Subgroup {number}</source>
      <translation>Phân nhóm {number}</translation>
    </message>
    <message>
      <source>Subgroup: {name}</source>
      <translation>Phân nhóm: {name}</translation>
    </message>
    <message>
      <source>Subgroups</source>
      <translation>Phân nhóm</translation>
    </message>
    <message>
      <source>Such as EVID == 1, in one table of doses and samples.</source>
      <translation>Ví dụ EVID == 1, trong một bảng gồm cả liều và mẫu.</translation>
    </message>
    <message>
      <source>Such as QALY.</source>
      <translation>Như QALY.</translation>
    </message>
    <message>
      <source>Such as cases or deaths, for each strategy and against the comparator.</source>
      <translation>Như số ca hoặc số tử vong, cho từng chiến lược và so với đối chứng.</translation>
    </message>
    <message>
      <source>Such as days with no report, whose zeros are not real, or the latest, incomplete ones.</source>
      <translation>Ví dụ những ngày không có báo cáo, với số 0 không có thật, hoặc những ngày gần nhất còn thiếu.</translation>
    </message>
    <message>
      <source>Sudden changes, such as doses or a vaccination campaign.</source>
      <translation>Thay đổi đột ngột, như liều thuốc hoặc chiến dịch tiêm chủng.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Tóm tắt</translation>
    </message>
    <message>
      <source>Survival</source>
      <translation>Sống còn</translation>
    </message>
    <message>
      <source>Survival families</source>
      <translation>Các họ phân phối sống còn</translation>
    </message>
    <message>
      <source>Survival: {target}</source>
      <translation>Sống còn: {target}</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Bảng</translation>
    </message>
    <message>
      <source>Table made on</source>
      <translation>Ngày lập bảng</translation>
    </message>
    <message>
      <source>Table of levels</source>
      <translation>Bảng các mức</translation>
    </message>
    <message>
      <source>Table of {name}</source>
      <translation>Bảng của {name}</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Các bảng</translation>
    </message>
    <message>
      <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.xls *.ods *.dta *.sav *.zsav *.por *.sas7bdat *.xpt);;All files (*)</source>
      <translation>Bảng (*.csv *.tsv *.txt *.dat *.xlsx *.xls *.ods *.dta *.sav *.zsav *.por *.sas7bdat *.xpt);;Mọi tệp (*)</translation>
    </message>
    <message>
      <source>Tail ESS</source>
      <translation>ESS đuôi</translation>
    </message>
    <message>
      <source>Take one iteration or round.</source>
      <translation>Đi một bước lặp hoặc một vòng.</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Mục tiêu</translation>
    </message>
    <message>
      <source>Target acceptance</source>
      <translation>Tỷ lệ chấp nhận đích</translation>
    </message>
    <message>
      <source>Target {number}</source>
      <translation>Mục tiêu {number}</translation>
    </message>
    <message>
      <source>Target “{name}”: {note}</source>
      <translation>Mục tiêu “{name}”: {note}</translation>
    </message>
    <message>
      <source>Targets</source>
      <translation>Mục tiêu</translation>
    </message>
    <message>
      <source>Template</source>
      <translation>Khuôn mẫu</translation>
    </message>
    <message>
      <source>Text can only be compared with a column, as in “group == '{text}'”.</source>
      <translation>Văn bản chỉ so sánh được với một cột, như “group == '{text}'”.</translation>
    </message>
    <message>
      <source>Text of the step</source>
      <translation>Nội dung của bước</translation>
    </message>
    <message>
      <source>Thai</source>
      <translation>Thái</translation>
    </message>
    <message>
      <source>That leaves out every row.</source>
      <translation>Như vậy mọi hàng đều bị bỏ.</translation>
    </message>
    <message>
      <source>That makes {count:,} coefficients; the most is {limit}. Remove an interaction.</source>
      <translation>Như vậy có {count:,} hệ số; tối đa là {limit}. Hãy bỏ một tương tác.</translation>
    </message>
    <message>
      <source>That many draws would take more than {most:,} numbers to store. Ask for fewer.</source>
      <translation>Chừng đó mẫu cần lưu hơn {most:,} số. Hãy yêu cầu ít hơn.</translation>
    </message>
    <message>
      <source>That name has been used already. Remove one of the two, or rename it.</source>
      <translation>Tên đó đã được dùng. Hãy xóa hoặc đổi tên một trong hai.</translation>
    </message>
    <message>
      <source>The &amp;whole run…</source>
      <translation>&amp;Toàn bộ lần chạy…</translation>
    </message>
    <message>
      <source>The 95% intervals are Wald’s, or from the profile where the verdict says so.</source>
      <translation>Các khoảng 95% là khoảng Wald, hoặc tính từ profile ở nơi kết luận có nêu.</translation>
    </message>
    <message>
      <source>The 95% intervals are Wald’s.</source>
      <translation>Các khoảng 95% là khoảng Wald.</translation>
    </message>
    <message>
      <source>The 95% intervals are credible intervals.</source>
      <translation>Các khoảng 95% là khoảng khả tín.</translation>
    </message>
    <message>
      <source>The EVSI is the expected value of a study’s result. A dot marks the planned size.</source>
      <translation>EVSI là giá trị kỳ vọng của kết quả một nghiên cứu. Dấu chấm chỉ cỡ mẫu dự kiến.</translation>
    </message>
    <message>
      <source>The Monte Carlo error of each interval’s end is at most {percent:.1f}% of its distance from the estimate.</source>
      <translation>Sai số Monte Carlo của mỗi đầu mút khoảng tối đa bằng {percent:.1f}% khoảng cách từ nó đến ước lượng.</translation>
    </message>
    <message>
      <source>The Polish and Vietnamese texts are machine-translated, and not yet checked by a speaker.</source>
      <translation>Phần tiếng Ba Lan và tiếng Việt là bản dịch máy, chưa được người bản ngữ kiểm tra.</translation>
    </message>
    <message>
      <source>The added cost is {ratio} gained.</source>
      <translation>Chi phí tăng thêm là {ratio} đạt được.</translation>
    </message>
    <message>
      <source>The address of a Dask scheduler to send batches to, such as tls://192.168.1.10:8786.</source>
      <translation>Địa chỉ bộ lập lịch Dask để gửi các lô, như tls://192.168.1.10:8786.</translation>
    </message>
    <message>
      <source>The age at the start</source>
      <translation>Tuổi lúc bắt đầu</translation>
    </message>
    <message>
      <source>The age of the cohort at time 0.</source>
      <translation>Tuổi của thuần tập tại thời điểm 0.</translation>
    </message>
    <message>
      <source>The amount given at time 0, or the column that holds each subject's.</source>
      <translation>Lượng được dùng tại thời điểm 0, hoặc cột chứa liều của từng đối tượng.</translation>
    </message>
    <message>
      <source>The amount of drug in the body, divided by its concentration.</source>
      <translation>Lượng thuốc trong cơ thể chia cho nồng độ của nó.</translation>
    </message>
    <message>
      <source>The amount that is lost in the end.</source>
      <translation>Lượng giảm đi sau cùng.</translation>
    </message>
    <message>
      <source>The amount that moves per unit of time, such as gamma * I.</source>
      <translation>Lượng chuyển đi mỗi đơn vị thời gian, như gamma * I.</translation>
    </message>
    <message>
      <source>The amounts for each state and transition were not discounted.</source>
      <translation>Các khoản của từng trạng thái và chuyển tiếp không được chiết khấu.</translation>
    </message>
    <message>
      <source>The approximation</source>
      <translation>Xấp xỉ</translation>
    </message>
    <message>
      <source>The approximation has not been corrected yet, so nothing says how near it is to the posterior.</source>
      <translation>Xấp xỉ chưa được hiệu chỉnh, nên chưa biết nó gần hậu nghiệm đến đâu.</translation>
    </message>
    <message>
      <source>The argument “{argument}” of {name} is given twice: by its place and by its name.</source>
      <translation>Đối số “{argument}” của {name} được cho hai lần: theo vị trí và theo tên.</translation>
    </message>
    <message>
      <source>The argument “{name}” is given twice.</source>
      <translation>Đối số “{name}” được cho hai lần.</translation>
    </message>
    <message>
      <source>The arrow “{arrow}” leaves no state, so there is nobody to vaccinate.</source>
      <translation>Mũi tên “{arrow}” không rời trạng thái nào, nên không có ai để tiêm.</translation>
    </message>
    <message>
      <source>The arrows along which people are infected.</source>
      <translation>Các mũi tên biểu thị việc bị nhiễm.</translation>
    </message>
    <message>
      <source>The background hazard depends on a parameter. It must be known, as from a life table.</source>
      <translation>Nguy cơ nền phụ thuộc vào một tham số. Nó phải được biết trước, chẳng hạn từ bảng sống.</translation>
    </message>
    <message>
      <source>The band ends at</source>
      <translation>Nhóm tuổi kết thúc ở</translation>
    </message>
    <message>
      <source>The bands of “{target}” held too few of the later observations, so its forecast is too sure.</source>
      <translation>Các dải của “{target}” chứa quá ít quan sát sau đó, nên dự báo quá tự tin.</translation>
    </message>
    <message>
      <source>The base case</source>
      <translation>Trường hợp cơ sở</translation>
    </message>
    <message>
      <source>The base case has no result for “{strategy}”. {reason}</source>
      <translation>Trường hợp cơ sở không có kết quả cho “{strategy}”. {reason}</translation>
    </message>
    <message>
      <source>The base case takes each input at its value or, where it has none, at its mean.</source>
      <translation>Trường hợp cơ sở lấy giá trị của mỗi đầu vào, hoặc trung bình nếu không có giá trị.</translation>
    </message>
    <message>
      <source>The base case takes each value, the probabilistic analysis each distribution, and the tornado each range. A grey number is the one in use while a field is blank.</source>
      <translation>Trường hợp cơ sở dùng giá trị, phân tích xác suất dùng phân phối, và biểu đồ lốc xoáy dùng khoảng. Số màu xám được dùng khi ô còn trống.</translation>
    </message>
    <message>
      <source>The best fit is on a corner of the likelihood along {names}, where standard errors do not apply.</source>
      <translation>Điểm khớp tốt nhất nằm tại điểm gãy của hàm hợp lý theo {names}, nơi sai số chuẩn không áp dụng.</translation>
    </message>
    <message>
      <source>The best sets, close up</source>
      <translation>Cận cảnh các bộ tốt nhất</translation>
    </message>
    <message>
      <source>The best strategy</source>
      <translation>Chiến lược tốt nhất</translation>
    </message>
    <message>
      <source>The best strategy has the highest net benefit at the threshold.</source>
      <translation>Chiến lược tốt nhất có lợi ích ròng cao nhất tại ngưỡng.</translation>
    </message>
    <message>
      <source>The best strategy over two inputs’ ranges. One with no range goes 50% each way.</source>
      <translation>Chiến lược tốt nhất trên khoảng của hai đầu vào. Đầu vào không có khoảng thay đổi 50% mỗi phía.</translation>
    </message>
    <message>
      <source>The bound (ELBO): {value}</source>
      <translation>Cận (ELBO): {value}</translation>
    </message>
    <message>
      <source>The branches of the tree</source>
      <translation>Các nhánh của cây</translation>
    </message>
    <message>
      <source>The budget of {budget:,} model runs was spent before the run had finished.</source>
      <translation>Ngân sách {budget:,} lượt tính mô hình đã hết trước khi lần chạy hoàn tất.</translation>
    </message>
    <message>
      <source>The budget was spent before other starts could be tried, so there may be a higher optimum.</source>
      <translation>Ngân sách đã hết trước khi thử các điểm xuất phát khác, nên có thể còn điểm tối ưu cao hơn.</translation>
    </message>
    <message>
      <source>The budget was spent before the tolerance had fallen to {tolerance:g}.</source>
      <translation>Ngân sách đã hết trước khi dung sai giảm tới {tolerance:g}.</translation>
    </message>
    <message>
      <source>The calibrated model misses its data, so these results may be wrong.</source>
      <translation>Mô hình đã hiệu chỉnh không khớp dữ liệu, nên các kết quả này có thể sai.</translation>
    </message>
    <message>
      <source>The calibrated model misses its data, so this decision may be wrong.</source>
      <translation>Mô hình đã hiệu chỉnh không khớp với dữ liệu, nên quyết định này có thể sai.</translation>
    </message>
    <message>
      <source>The chains agree (R-hat {rhat:.3f}) and are worth {ess:,.0f} independent draws.</source>
      <translation>Các chuỗi thống nhất (R-hat {rhat:.3f}) và tương đương {ess:,.0f} mẫu độc lập.</translation>
    </message>
    <message>
      <source>The chains also jumped between the {modes} modes of the posterior (Pompe et al. 2020).</source>
      <translation>Các chuỗi còn nhảy giữa {modes} mốt của phân phối hậu nghiệm (Pompe et al. 2020).</translation>
    </message>
    <message>
      <source>The chains crawl in {names}: no one size of step suits all of this posterior, so they may have missed part of it.</source>
      <translation>Các chuỗi di chuyển rất chậm theo {names}: không cỡ bước nào hợp với toàn bộ hậu nghiệm này, nên có thể đã bỏ sót một phần.</translation>
    </message>
    <message>
      <source>The chains disagree about {names}: R-hat is {rhat:.3f}, and should be below {limit}.</source>
      <translation>Các chuỗi không thống nhất về {names}: R-hat là {rhat:.3f}, lẽ ra phải dưới {limit}.</translation>
    </message>
    <message>
      <source>The chains have {length} draws each. Burn-in must be 0 or more and thinning 1 or more, and together they must leave at least 4 draws.</source>
      <translation>Mỗi chuỗi có {length} mẫu. Đoạn đầu bỏ đi phải từ 0 trở lên, tỉa thưa từ 1 trở lên, và phải còn lại ít nhất 4 mẫu.</translation>
    </message>
    <message>
      <source>The chains move too slowly to become dependable in a reasonable time, so the run was ended.</source>
      <translation>Các chuỗi đi quá chậm để đáng tin cậy trong thời gian hợp lý, nên lần chạy đã được kết thúc.</translation>
    </message>
    <message>
      <source>The chains never moved in {names}.</source>
      <translation>Các chuỗi không hề di chuyển theo {names}.</translation>
    </message>
    <message>
      <source>The chains’ draws</source>
      <translation>Các mẫu của các chuỗi</translation>
    </message>
    <message>
      <source>The chance of passing a level</source>
      <translation>Xác suất vượt một ngưỡng</translation>
    </message>
    <message>
      <source>The change must end after it begins.</source>
      <translation>Thay đổi phải kết thúc sau khi bắt đầu.</translation>
    </message>
    <message>
      <source>The change of time</source>
      <translation>Độ dịch thời gian</translation>
    </message>
    <message>
      <source>The choices are: {names}.</source>
      <translation>Các lựa chọn là: {names}.</translation>
    </message>
    <message>
      <source>The closest simulations give a clearly different answer for {names} from the rest of those kept, so the tolerance is still too wide.</source>
      <translation>Các mô phỏng gần nhất cho đáp án về {names} khác hẳn phần còn lại được giữ, nên dung sai vẫn còn quá rộng.</translation>
    </message>
    <message>
      <source>The cluster at {address} cannot be used: {reason}</source>
      <translation>Không dùng được cụm máy tại {address}: {reason}</translation>
    </message>
    <message>
      <source>The cluster at {address} was lost. Run again: a simulator's finished runs will be reused.</source>
      <translation>Mất kết nối với cụm máy tại {address}. Hãy chạy lại: các lượt mô phỏng đã xong sẽ được dùng lại.</translation>
    </message>
    <message>
      <source>The cohort trace</source>
      <translation>Diễn tiến của thuần tập</translation>
    </message>
    <message>
      <source>The cohort trace at some times</source>
      <translation>Diễn tiến thuần tập tại một số thời điểm</translation>
    </message>
    <message>
      <source>The cohort was followed by state and by time in state, as with a tunnel state for each cycle.</source>
      <translation>Đoàn hệ được theo dõi theo trạng thái và thời gian ở trạng thái, như thể mỗi chu kỳ có một trạng thái đường hầm.</translation>
    </message>
    <message>
      <source>The column along the horizontal axis.</source>
      <translation>Cột trên trục ngang.</translation>
    </message>
    <message>
      <source>The column of counts or concentrations.</source>
      <translation>Cột số đếm hoặc nồng độ.</translation>
    </message>
    <message>
      <source>The column of denominators.</source>
      <translation>Cột mẫu số.</translation>
    </message>
    <message>
      <source>The column of how many were positive, or of each person's result.</source>
      <translation>Cột số người dương tính, hoặc kết quả của từng người.</translation>
    </message>
    <message>
      <source>The column that names them.</source>
      <translation>Cột ghi tên các nhóm.</translation>
    </message>
    <message>
      <source>The column that tells one sample, or one series of totals, from another.</source>
      <translation>Cột phân biệt mẫu này, hoặc dãy số cộng dồn này, với mẫu hay dãy khác.</translation>
    </message>
    <message>
      <source>The column that the curve goes through.</source>
      <translation>Cột mà đường cong đi qua.</translation>
    </message>
    <message>
      <source>The column that the settings below are for.</source>
      <translation>Cột mà các thiết lập bên dưới áp dụng.</translation>
    </message>
    <message>
      <source>The column to be explained.</source>
      <translation>Cột cần giải thích.</translation>
    </message>
    <message>
      <source>The column with a value for each strategy, such as the arm of a trial.</source>
      <translation>Cột có một giá trị cho mỗi chiến lược, như nhánh của thử nghiệm.</translation>
    </message>
    <message>
      <source>The column “{column}” needs between 2 and {most} values, one for each strategy.</source>
      <translation>Cột “{column}” cần từ 2 đến {most} giá trị, mỗi chiến lược một giá trị.</translation>
    </message>
    <message>
      <source>The column “{column}” of “{table}” is empty.</source>
      <translation>Cột “{column}” của “{table}” trống.</translation>
    </message>
    <message>
      <source>The columns that it writes, with commas between them.</source>
      <translation>Các cột nó ghi ra, cách nhau bằng dấu phẩy.</translation>
    </message>
    <message>
      <source>The command is on the clipboard.</source>
      <translation>Lệnh đã được chép vào bảng nhớ tạm.</translation>
    </message>
    <message>
      <source>The command must hold {placeholder}, which stands for the name of that CSV file.</source>
      <translation>Lệnh phải chứa {placeholder}, thay cho tên của tệp CSV đó.</translation>
    </message>
    <message>
      <source>The computation worked, but the model misses the data.</source>
      <translation>Việc tính toán đã thành công, nhưng mô hình không khớp với dữ liệu.</translation>
    </message>
    <message>
      <source>The constraints on the calibrated parameters have changed since the run. Run the calibration again.</source>
      <translation>Ràng buộc trên các tham số được hiệu chỉnh đã thay đổi từ lần chạy. Hãy hiệu chỉnh lại.</translation>
    </message>
    <message>
      <source>The correction is 'trapezoid', 'end' or 'none'.</source>
      <translation>Hiệu chỉnh là 'trapezoid', 'end' hoặc 'none'.</translation>
    </message>
    <message>
      <source>The cost is written as one total over time, which cannot be split into years. Give it by state or by flow.</source>
      <translation>Chi phí được viết thành một tổng theo thời gian, không thể chia theo năm. Hãy cho theo trạng thái hoặc dòng chảy.</translation>
    </message>
    <message>
      <source>The cost-effectiveness plane</source>
      <translation>Mặt phẳng chi phí–hiệu quả</translation>
    </message>
    <message>
      <source>The count that is drawn for each particle.</source>
      <translation>Số đếm được vẽ cho mỗi hạt.</translation>
    </message>
    <message>
      <source>The counts are</source>
      <translation>Số đếm là</translation>
    </message>
    <message>
      <source>The counts reach {count:,.0f}, which is more than the population.</source>
      <translation>Số đếm lên tới {count:,.0f}, nhiều hơn dân số.</translation>
    </message>
    <message>
      <source>The covariance needs {count} rows: the whole square, or the triangle up to the diagonal.</source>
      <translation>Hiệp phương sai cần {count} hàng: cả hình vuông, hoặc tam giác đến đường chéo.</translation>
    </message>
    <message>
      <source>The covariance of “{first}” and “{second}” is given as both {one} and {other}.</source>
      <translation>Hiệp phương sai của “{first}” và “{second}” được cho vừa là {one} vừa là {other}.</translation>
    </message>
    <message>
      <source>The coverage</source>
      <translation>Độ bao phủ</translation>
    </message>
    <message>
      <source>The curve has no arm “{name}”. {hint}</source>
      <translation>Đường không có nhánh “{name}”. {hint}</translation>
    </message>
    <message>
      <source>The curve is drawn here once the questions are answered.</source>
      <translation>Đường sẽ được vẽ ở đây khi các câu hỏi được trả lời.</translation>
    </message>
    <message>
      <source>The curve of the rebuilt times</source>
      <translation>Đường của thời gian dựng lại</translation>
    </message>
    <message>
      <source>The curve of “{arm}” ends at {end:g}, but there are patients at risk at {time:g}. Use one unit of time for both, and digitise the curve to its end.</source>
      <translation>Đường của “{arm}” kết thúc ở {end:g}, nhưng vẫn có bệnh nhân còn nguy cơ ở {time:g}. Hãy dùng cùng một đơn vị thời gian, và số hóa đường đến hết.</translation>
    </message>
    <message>
      <source>The curve of “{arm}” needs at least two points.</source>
      <translation>Đường của “{arm}” cần ít nhất hai điểm.</translation>
    </message>
    <message>
      <source>The curve of “{arm}” rises by more than a slip of the hand, near time {time:g}. If the table holds several curves, say which column tells them apart. If it is the share with the event, take it from 1.</source>
      <translation>Đường của “{arm}” tăng nhiều hơn mức lệch tay, gần thời điểm {time:g}. Nếu bảng có nhiều đường, hãy chỉ ra cột phân biệt chúng. Nếu đó là tỷ lệ có biến cố, hãy lấy 1 trừ đi.</translation>
    </message>
    <message>
      <source>The curve that is used is bold.</source>
      <translation>Đường được dùng in đậm.</translation>
    </message>
    <message>
      <source>The curves are those of a person with the values that the strategies give to {names}, and not averages over the people in the data.</source>
      <translation>Các đường cong là của một người có giá trị {names} như các chiến lược đã cho, không phải trung bình trên những người trong dữ liệu.</translation>
    </message>
    <message>
      <source>The curves would end at {until}, and they begin at {start}.</source>
      <translation>Các đường cong sẽ kết thúc tại {until}, trong khi chúng bắt đầu tại {start}.</translation>
    </message>
    <message>
      <source>The cycles run from 1 to {last:,}.</source>
      <translation>Các chu kỳ đi từ 1 đến {last:,}.</translation>
    </message>
    <message>
      <source>The data</source>
      <translation>Dữ liệu</translation>
    </message>
    <message>
      <source>The data are</source>
      <translation>Dữ liệu là</translation>
    </message>
    <message>
      <source>The data are consistent with the fitted model: no check of the residuals found a miss.</source>
      <translation>Dữ liệu phù hợp với mô hình đã khớp: không phép kiểm tra phần dư nào thấy sai lệch.</translation>
    </message>
    <message>
      <source>The data are consistent with the fitted model: they lie among its simulations.</source>
      <translation>Dữ liệu phù hợp với mô hình đã khớp: chúng nằm giữa các mô phỏng của mô hình.</translation>
    </message>
    <message>
      <source>The data are impossible at the given start, so the search began at {place}.</source>
      <translation>Dữ liệu không thể xảy ra tại điểm xuất phát đã cho, nên việc tìm kiếm bắt đầu tại {place}.</translation>
    </message>
    <message>
      <source>The data are too short to be cut {ahead:g} before their end. Choose a shorter forecast.</source>
      <translation>Dữ liệu quá ngắn để cắt {ahead:g} trước điểm cuối. Hãy chọn tầm dự báo ngắn hơn.</translation>
    </message>
    <message>
      <source>The data do not tell {names} apart: the posterior lies along a ridge (correlation {correlation:.2f}), and the interval of {widest} spans {share:.0%} of its prior's. The prior decides where on the ridge the answer lies. Another target, or a better prior, would settle it.</source>
      <translation>Dữ liệu không phân biệt được {names}: hậu nghiệm nằm dọc một sống núi (tương quan {correlation:.2f}), và khoảng của {widest} rộng bằng {share:.0%} khoảng tiên nghiệm. Tiên nghiệm quyết định đáp án nằm ở đâu trên sống núi. Thêm mục tiêu, hoặc tiên nghiệm tốt hơn, sẽ giải quyết được.</translation>
    </message>
    <message>
      <source>The data end at {last}, and the next observation would come after {until}. Forecast further ahead.</source>
      <translation>Dữ liệu kết thúc tại {last}, và quan sát tiếp theo sẽ đến sau {until}. Hãy dự báo xa hơn.</translation>
    </message>
    <message>
      <source>The data end at {time}. A change before then asks what would have happened.</source>
      <translation>Dữ liệu kết thúc ở {time}. Thay đổi trước lúc đó là hỏi điều gì lẽ ra đã xảy ra.</translation>
    </message>
    <message>
      <source>The data go beyond the last knot of the spline of {name}, at {knot}, so it is level through the later rows. To let it change there, spread its knots again.</source>
      <translation>Dữ liệu vượt quá nút cuối của spline của {name}, tại {knot}, nên nó nằm ngang ở các hàng sau. Để nó thay đổi ở đó, hãy rải lại các nút.</translation>
    </message>
    <message>
      <source>The data hardly limit {names}: the likelihood is almost level along a curved ridge, and its maximum may be at infinity. Use priors, bounds or a simpler model.</source>
      <translation>Dữ liệu hầu như không giới hạn {names}: hàm hợp lý gần như phẳng dọc một sống núi cong, và cực đại có thể ở vô cực. Hãy dùng tiên nghiệm, biên hoặc mô hình đơn giản hơn.</translation>
    </message>
    <message>
      <source>The data lie far from even the closest simulations. The model or its priors may be unable to produce them.</source>
      <translation>Dữ liệu nằm xa cả những mô phỏng gần nhất. Mô hình hoặc các tiên nghiệm có thể không tạo ra được chúng.</translation>
    </message>
    <message>
      <source>The data say little about {names}: the posterior is about as wide as the prior.</source>
      <translation>Dữ liệu cho biết rất ít về {names}: hậu nghiệm rộng gần bằng tiên nghiệm.</translation>
    </message>
    <message>
      <source>The data say nothing of a change at {at:g}. Each must be between {first:g} and {last:g}.</source>
      <translation>Dữ liệu không cho biết gì về thay đổi tại {at:g}. Mỗi mốc phải nằm giữa {first:g} và {last:g}.</translation>
    </message>
    <message>
      <source>The dates are split over the columns {columns}. Write them in one, like 2020-03-25.</source>
      <translation>Ngày tháng bị tách ra các cột {columns}. Hãy viết chúng trong một cột, như 2020-03-25.</translation>
    </message>
    <message>
      <source>The day of the week needs dates. Use a column of dates, or give the “Date of time 0”.</source>
      <translation>Thứ trong tuần cần có ngày tháng. Hãy dùng một cột ngày, hoặc điền “Ngày của thời điểm 0”.</translation>
    </message>
    <message>
      <source>The day of the week needs dates. Use a column of dates, or say which date is time 0 with “origin”.</source>
      <translation>Thứ trong tuần cần có ngày tháng. Hãy dùng một cột ngày, hoặc cho biết ngày nào là thời điểm 0 bằng “origin”.</translation>
    </message>
    <message>
      <source>The deaths are</source>
      <translation>Số tử vong là</translation>
    </message>
    <message>
      <source>The decision</source>
      <translation>Quyết định</translation>
    </message>
    <message>
      <source>The decision does not fit the new model, and goes with the old one. Undo brings both back.</source>
      <translation>Quyết định không phù hợp với mô hình mới và bị xóa cùng mô hình cũ. Hoàn tác sẽ khôi phục cả hai.</translation>
    </message>
    <message>
      <source>The decision draws a {family} curve with parameters that “{target}” fitted in another family. To follow that target, write survival_of('{target}', t) in place of the curve.</source>
      <translation>Quyết định dùng đường cong {family} với các tham số mà “{target}” đã khớp trong một họ phân phối khác. Để theo mục tiêu đó, hãy viết survival_of('{target}', t) thay cho đường cong.</translation>
    </message>
    <message>
      <source>The decision has no cost yet. Give costs to states or flows, or fill in “Other cost”.</source>
      <translation>Quyết định chưa có chi phí. Hãy gán chi phí cho trạng thái hoặc dòng, hoặc điền “Chi phí khác”.</translation>
    </message>
    <message>
      <source>The decision has no cost yet. Give costs to states or flows, or write “cost”.</source>
      <translation>Quyết định chưa có chi phí. Hãy gán chi phí cho trạng thái hoặc dòng, hoặc viết “cost”.</translation>
    </message>
    <message>
      <source>The decision has no effect yet. Give utilities to states or flows, or fill in “Other effect”.</source>
      <translation>Quyết định chưa có hiệu quả. Hãy gán độ thỏa dụng cho trạng thái hoặc dòng, hoặc điền “Hiệu quả khác”.</translation>
    </message>
    <message>
      <source>The decision has no effect yet. Give utilities to states or flows, or write “effect”.</source>
      <translation>Quyết định chưa có hiệu quả. Hãy gán thỏa dụng cho trạng thái hoặc dòng, hoặc viết “effect”.</translation>
    </message>
    <message>
      <source>The decision problem</source>
      <translation>Vấn đề quyết định</translation>
    </message>
    <message>
      <source>The decision tree</source>
      <translation>Cây quyết định</translation>
    </message>
    <message>
      <source>The decision uses this curve: {family}.</source>
      <translation>Quyết định dùng đường này: {family}.</translation>
    </message>
    <message>
      <source>The decision’s amounts are taken as those of {people} people.</source>
      <translation>Các khoản của quyết định được coi là của {people} người.</translation>
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>Chi tiết nằm trong {path}</translation>
    </message>
    <message>
      <source>The dose</source>
      <translation>Liều</translation>
    </message>
    <message>
      <source>The draws were made under the prior {old} for {name}, and were reweighted to {new} by the ratio of the two priors.</source>
      <translation>Các mẫu được lấy với tiên nghiệm {old} cho {name}, rồi được đổi trọng số sang {new} theo tỷ số của hai tiên nghiệm.</translation>
    </message>
    <message>
      <source>The draws were then thinned to their effective sample size.</source>
      <translation>Sau đó các mẫu được tỉa thưa xuống bằng cỡ mẫu hiệu dụng.</translation>
    </message>
    <message>
      <source>The dynamics are random, so each result is a mean over {runs:,} runs.</source>
      <translation>Động lực là ngẫu nhiên, nên mỗi kết quả là trung bình của {runs:,} lần chạy.</translation>
    </message>
    <message>
      <source>The dynamics are stochastic, so particle MCMC was used.</source>
      <translation>Động lực là ngẫu nhiên, nên đã dùng MCMC hạt.</translation>
    </message>
    <message>
      <source>The efficacy</source>
      <translation>Hiệu lực</translation>
    </message>
    <message>
      <source>The end of the oldest band</source>
      <translation>Điểm cuối của nhóm tuổi cao nhất</translation>
    </message>
    <message>
      <source>The epidemic curve</source>
      <translation>Đường cong dịch</translation>
    </message>
    <message>
      <source>The equation “{equation}” reads “{column}” from this table and from another. Give each table an equation of its own first.</source>
      <translation>Phương trình “{equation}” đọc “{column}” từ bảng này và một bảng khác. Trước hết hãy cho mỗi bảng một phương trình riêng.</translation>
    </message>
    <message>
      <source>The equations could not be solved past time {time:g}: a rate is not a number there, or a state grows without limit.</source>
      <translation>Không giải được các phương trình quá thời điểm {time:g}: tại đó một tốc độ không phải là số, hoặc một trạng thái tăng vô hạn.</translation>
    </message>
    <message>
      <source>The equations refer to each other in too long a chain.</source>
      <translation>Các phương trình tham chiếu nhau thành dãy quá dài.</translation>
    </message>
    <message>
      <source>The equations were solved by an adaptive Runge–Kutta pair (Tsitouras 2011), or by a Rosenbrock pair wherever they proved stiff (Hairer and Wanner 1996).</source>
      <translation>Các phương trình được giải bằng cặp Runge–Kutta thích nghi (Tsitouras 2011), hoặc bằng cặp Rosenbrock ở những chỗ hệ cứng (Hairer và Wanner 1996).</translation>
    </message>
    <message>
      <source>The errors of “{name}” have the wrong shape: {observed:.0%} of the rows lie below the level that should have {expected:.0%} below it. {remedy}</source>
      <translation>Sai số của “{name}” có hình dạng không đúng: {observed:.0%} số hàng nằm dưới mức lẽ ra có {expected:.0%} nằm dưới. {remedy}</translation>
    </message>
    <message>
      <source>The estimate is the optimiser’s. For the bands the same likelihood was sampled, with the priors where there are any.</source>
      <translation>Ước lượng là của bộ tối ưu. Để có các dải, chính hàm hợp lý đó đã được lấy mẫu, cùng với các tiên nghiệm nếu có.</translation>
    </message>
    <message>
      <source>The event is</source>
      <translation>Biến cố là</translation>
    </message>
    <message>
      <source>The events have too few distinct times for any of these splines.</source>
      <translation>Biến cố có quá ít thời điểm khác nhau cho mọi spline này.</translation>
    </message>
    <message>
      <source>The events have too few distinct times to place a spline’s inner knots ({inner}). Use fewer knots.</source>
      <translation>Biến cố có quá ít thời điểm khác nhau để đặt các nút trong của spline ({inner}). Hãy dùng ít nút hơn.</translation>
    </message>
    <message>
      <source>The evidence is not given, since too few of the proposals fell within the posterior.</source>
      <translation>Không đưa ra hợp lý biên, vì quá ít đề xuất rơi vào vùng hậu nghiệm.</translation>
    </message>
    <message>
      <source>The examples that come with Calibrant cannot be changed. Save in another folder.</source>
      <translation>Không thể sửa các ví dụ đi kèm Calibrant. Hãy lưu vào thư mục khác.</translation>
    </message>
    <message>
      <source>The expected information has no closed form here, so standard errors are from its estimate by the outer product of the rows' scores.</source>
      <translation>Thông tin kỳ vọng ở đây không có dạng tường minh, nên sai số chuẩn tính từ ước lượng của nó bằng tích ngoài các score của từng hàng.</translation>
    </message>
    <message>
      <source>The exported tables have every time.</source>
      <translation>Các bảng xuất ra có mọi thời điểm.</translation>
    </message>
    <message>
      <source>The expression ends too soon.</source>
      <translation>Biểu thức kết thúc quá sớm.</translation>
    </message>
    <message>
      <source>The fall of “{name}” can be counted only in a model with no states, at an amount that does not change in time. With states, name an arrow such as “* -&gt; Dead”.</source>
      <translation>Mức giảm của “{name}” chỉ đếm được trong mô hình không có trạng thái, với khoản không đổi theo thời gian. Khi có trạng thái, hãy nêu một mũi tên như “* -&gt; Dead”.</translation>
    </message>
    <message>
      <source>The families have no covariates: they leave out {names}, so each curve is that of its whole group, and is not adjusted for differences between groups.</source>
      <translation>Các họ phân phối không có hiệp biến: chúng bỏ qua {names}, nên mỗi đường cong là của cả nhóm và không được hiệu chỉnh theo khác biệt giữa các nhóm.</translation>
    </message>
    <message>
      <source>The fewest rows in the posterior table; it gets more if the run is precise enough to need them.</source>
      <translation>Số hàng tối thiểu của bảng hậu nghiệm; sẽ nhiều hơn nếu độ chính xác của lần chạy đòi hỏi.</translation>
    </message>
    <message>
      <source>The file could not be read or written: {reason}.</source>
      <translation>Không đọc hoặc ghi được tệp: {reason}.</translation>
    </message>
    <message>
      <source>The filter collapses at {time} in “{target}”, where its {particles:,} particles are worth only {size:.1f}. The model can hardly explain that observation.</source>
      <translation>Bộ lọc sụp đổ tại {time} trong “{target}”, nơi {particles:,} hạt chỉ đáng giá {size:.1f} hạt. Mô hình khó giải thích được quan sát đó.</translation>
    </message>
    <message>
      <source>The filter could not follow the data at any of {tried:,} parameter sets. {reason} The model makes that impossible, or too rare for the particles to meet. It may lack something, such as imported cases or false reports.</source>
      <translation>Bộ lọc không theo được dữ liệu ở bất kỳ bộ nào trong {tried:,} bộ tham số. {reason} Theo mô hình, điều đó không thể xảy ra, hoặc quá hiếm để các hạt gặp được. Mô hình có thể thiếu điều gì đó, chẳng hạn ca xâm nhập hoặc báo cáo sai.</translation>
    </message>
    <message>
      <source>The filter failed at all of {tried:,} parameter sets. {reason}</source>
      <translation>Bộ lọc thất bại ở cả {tried:,} bộ tham số. {reason}</translation>
    </message>
    <message>
      <source>The filter had {particles:,} particles. The best log-likelihood found is {value:.2f}, with a Monte Carlo error of {error:.2f}.</source>
      <translation>Bộ lọc có {particles:,} hạt. Log hợp lý tốt nhất tìm được là {value:.2f}, với sai số Monte Carlo {error:.2f}.</translation>
    </message>
    <message>
      <source>The filter is weakest at {time} in “{target}”, where its {particles:,} particles are worth {size:.0f}.</source>
      <translation>Bộ lọc yếu nhất tại {time} trong “{target}”, nơi {particles:,} hạt đáng giá {size:.0f} hạt.</translation>
    </message>
    <message>
      <source>The filter’s effective size</source>
      <translation>Cỡ hiệu dụng của bộ lọc</translation>
    </message>
    <message>
      <source>The filter’s particles</source>
      <translation>Các hạt của bộ lọc</translation>
    </message>
    <message>
      <source>The first column only counts the rows, and is left out.</source>
      <translation>Cột đầu tiên chỉ đánh số hàng nên bị bỏ qua.</translation>
    </message>
    <message>
      <source>The first is cycle 1.</source>
      <translation>Chu kỳ đầu là chu kỳ 1.</translation>
    </message>
    <message>
      <source>The first time that is fitted.</source>
      <translation>Thời điểm đầu tiên được khớp.</translation>
    </message>
    <message>
      <source>The first time to fit</source>
      <translation>Thời điểm đầu tiên cần khớp</translation>
    </message>
    <message>
      <source>The first {count} parameters.</source>
      <translation>{count} tham số đầu tiên.</translation>
    </message>
    <message>
      <source>The first {count} rows</source>
      <translation>{count} hàng đầu</translation>
    </message>
    <message>
      <source>The first {count} rows.</source>
      <translation>{count} hàng đầu tiên.</translation>
    </message>
    <message>
      <source>The first {count} targets.</source>
      <translation>{count} mục tiêu đầu tiên.</translation>
    </message>
    <message>
      <source>The first {iterations:,} iterations of each chain were warm-up, and were discarded.</source>
      <translation>{iterations:,} vòng lặp đầu của mỗi chuỗi là khởi động và đã được bỏ đi.</translation>
    </message>
    <message>
      <source>The first {shown} of {count} rows.</source>
      <translation>{shown} hàng đầu trong {count} hàng.</translation>
    </message>
    <message>
      <source>The fit is best at the limit of {names}, where nobody is cured. The other estimates are those of the model with no cured fraction. Use it instead.</source>
      <translation>Mô hình khớp tốt nhất tại giới hạn của {names}, nơi không ai khỏi hẳn. Các ước lượng khác giống như ở mô hình không có tỷ lệ khỏi hẳn. Hãy dùng mô hình đó.</translation>
    </message>
    <message>
      <source>The fit is best at the limit of {names}, where the distribution becomes a {simpler}: the data scatter no more than that allows. Use the {simpler} instead. It gives the same other estimates.</source>
      <translation>Mô hình khớp tốt nhất tại giới hạn của {names}, nơi phân phối trở thành {simpler}: dữ liệu không phân tán hơn mức nó cho phép. Hãy dùng {simpler}. Các ước lượng khác vẫn như cũ.</translation>
    </message>
    <message>
      <source>The fit to the data up to {cutoff} has the verdict “{grade}”: {reason}</source>
      <translation>Phép khớp với dữ liệu đến {cutoff} có kết luận “{grade}”: {reason}</translation>
    </message>
    <message>
      <source>The fit to {names} could not be checked.</source>
      <translation>Không thể kiểm tra độ khớp với {names}.</translation>
    </message>
    <message>
      <source>The fit was checked against data simulated from the fitted model.</source>
      <translation>Độ khớp được kiểm tra bằng cách so với dữ liệu mô phỏng từ mô hình đã khớp.</translation>
    </message>
    <message>
      <source>The fit was checked by randomised quantile residuals (Dunn and Smyth 1996), with a chance of a false alarm of at most {level:.0%}.</source>
      <translation>Độ khớp được kiểm tra bằng phần dư phân vị ngẫu nhiên hóa (Dunn và Smyth 1996), với xác suất báo động giả tối đa {level:.0%}.</translation>
    </message>
    <message>
      <source>The fitted model is within the range of every target.</source>
      <translation>Mô hình đã khớp nằm trong khoảng của mọi mục tiêu.</translation>
    </message>
    <message>
      <source>The force of infection is</source>
      <translation>Lực lây nhiễm là</translation>
    </message>
    <message>
      <source>The force of infection, from how many are seropositive at each age.</source>
      <translation>Lực lây nhiễm, từ số người có huyết thanh dương tính ở mỗi tuổi.</translation>
    </message>
    <message>
      <source>The force of infection: the rate at which seronegative people are infected.</source>
      <translation>Lực lây nhiễm: tốc độ những người huyết thanh âm tính bị nhiễm.</translation>
    </message>
    <message>
      <source>The formula has nothing to estimate. Give it a name that is not a column.</source>
      <translation>Công thức không có gì để ước lượng. Hãy thêm một tên không phải cột.</translation>
    </message>
    <message>
      <source>The frontier marks the strategy with the highest mean net benefit, which need not be the likeliest best.</source>
      <translation>Đường biên đánh dấu chiến lược có lợi ích ròng trung bình cao nhất, không nhất thiết là chiến lược có khả năng tốt nhất cao nhất.</translation>
    </message>
    <message>
      <source>The function raised an error.</source>
      <translation>Hàm đã báo lỗi.</translation>
    </message>
    <message>
      <source>The generation time</source>
      <translation>Thời gian thế hệ</translation>
    </message>
    <message>
      <source>The hazard in the data</source>
      <translation>Nguy cơ tức thời trong dữ liệu</translation>
    </message>
    <message>
      <source>The hazard is not constant: try a Weibull, or compare the survival families.</source>
      <translation>Nguy cơ tức thời không cố định: hãy thử Weibull, hoặc so sánh các họ phân phối sống còn.</translation>
    </message>
    <message>
      <source>The heading “{heading}” in “{file}” begins like the dates beside it, but is not a date. Write it as they are written, or begin it with a word if its column is not one of them.</source>
      <translation>Tiêu đề “{heading}” trong “{file}” bắt đầu giống các ngày bên cạnh, nhưng không phải là ngày. Hãy viết giống các ngày đó, hoặc bắt đầu bằng một từ nếu cột này không thuộc nhóm đó.</translation>
    </message>
    <message>
      <source>The heading “{heading}” is not a date, so its column is not read as rows.</source>
      <translation>Tiêu đề “{heading}” không phải là ngày, nên cột này không được đọc thành các hàng.</translation>
    </message>
    <message>
      <source>The heading “{heading}” is read as “{time}”.</source>
      <translation>Tiêu đề “{heading}” được đọc là “{time}”.</translation>
    </message>
    <message>
      <source>The heading “{value}” in “{file}”</source>
      <translation>Tiêu đề “{value}” trong “{file}”</translation>
    </message>
    <message>
      <source>The horizon must be a time greater than 0.</source>
      <translation>Khung thời gian phải lớn hơn 0.</translation>
    </message>
    <message>
      <source>The horizon must end after it begins, at {begin:g}.</source>
      <translation>Khung thời gian phải kết thúc sau khi bắt đầu, tại {begin:g}.</translation>
    </message>
    <message>
      <source>The hub’s own code for the place.</source>
      <translation>Mã địa điểm theo quy ước của trung tâm.</translation>
    </message>
    <message>
      <source>The incubation period, and any delay in reporting. It has a gamma distribution.</source>
      <translation>Thời gian ủ bệnh, cùng độ trễ báo cáo nếu có. Nó có phân phối gamma.</translation>
    </message>
    <message>
      <source>The infectious period</source>
      <translation>Thời kỳ lây nhiễm</translation>
    </message>
    <message>
      <source>The information matrix is singular: the data cannot tell {names} apart, as a change in one is made up by the others. Their values here are one of many that fit equally well. Fix one, or add a target.</source>
      <translation>Ma trận thông tin suy biến: dữ liệu không phân biệt được {names}, vì thay đổi ở một tham số được các tham số kia bù lại. Các giá trị ở đây chỉ là một trong nhiều bộ khớp tốt như nhau. Hãy cố định một tham số, hoặc thêm mục tiêu.</translation>
    </message>
    <message>
      <source>The information matrix is singular: {names} has no effect on the likelihood here, so its value is arbitrary. Remove it, or add a target that depends on it.</source>
      <translation>Ma trận thông tin suy biến: ở đây {names} không ảnh hưởng đến hàm hợp lý, nên giá trị của nó là tùy ý. Hãy xóa nó, hoặc thêm mục tiêu phụ thuộc vào nó.</translation>
    </message>
    <message>
      <source>The information matrix that the standard errors come from. Automatic is the observed or, for Fisher scoring, the expected where that has a closed form.</source>
      <translation>Ma trận thông tin dùng để tính sai số chuẩn. Tự động là thông tin quan sát, hoặc với Fisher scoring là thông tin kỳ vọng nếu có dạng tường minh.</translation>
    </message>
    <message>
      <source>The interval from {lower:g} to {upper:g} is empty, or outside its scale.</source>
      <translation>Khoảng từ {lower:g} đến {upper:g} rỗng, hoặc nằm ngoài thang đo của nó.</translation>
    </message>
    <message>
      <source>The interval is that of the model’s value, without the noise of an observation.</source>
      <translation>Đây là khoảng của giá trị mô hình, không gồm nhiễu quan sát.</translation>
    </message>
    <message>
      <source>The interval of a derived quantity is its range over the matching region of the parameters or, where that is a poor guide, comes from its profile likelihood.</source>
      <translation>Khoảng của một đại lượng dẫn xuất là miền giá trị của nó trên vùng tham số tương ứng, hoặc tính từ hàm hợp lý profile của nó khi cách đó kém chính xác.</translation>
    </message>
    <message>
      <source>The interval of {names} is near a bound, and is only approximate. A profile would be exact.</source>
      <translation>Khoảng của {names} nằm gần biên và chỉ là gần đúng. Profile sẽ cho khoảng chính xác.</translation>
    </message>
    <message>
      <source>The intervals of {names} are from the profile likelihood, since Wald's would be a poor guide.</source>
      <translation>Các khoảng của {names} tính từ hàm hợp lý profile, vì khoảng Wald ở đây kém chính xác.</translation>
    </message>
    <message>
      <source>The intervals of {names} rest on only {ess:,.0f} effective draws. At least {needed} are needed.</source>
      <translation>Các khoảng của {names} chỉ dựa trên {ess:,.0f} mẫu hiệu dụng. Cần ít nhất {needed}.</translation>
    </message>
    <message>
      <source>The language will change when Calibrant is next started.</source>
      <translation>Ngôn ngữ sẽ thay đổi vào lần khởi động Calibrant tiếp theo.</translation>
    </message>
    <message>
      <source>The largest value in “{column}” was {before:g} when it was said to be per {per:g}, and is now {now:g}. Has its unit changed?</source>
      <translation>Giá trị lớn nhất trong “{column}” là {before:g} khi được khai báo là tính trên {per:g}, và nay là {now:g}. Đơn vị có thay đổi không?</translation>
    </message>
    <message>
      <source>The largest value in “{column}” was {before:g} when it was said to be per {per:g}, and is now {now:g}. Has its unit changed? Set “per”, and remove “largest”.</source>
      <translation>Giá trị lớn nhất trong “{column}” là {before:g} khi được khai báo là tính trên {per:g}, và nay là {now:g}. Đơn vị có thay đổi không? Hãy đặt “per” và bỏ “largest”.</translation>
    </message>
    <message>
      <source>The last run gives no prediction for the new rows.</source>
      <translation>Lần chạy trước không cho dự đoán về các hàng mới.</translation>
    </message>
    <message>
      <source>The last run’s draws show where to sample, so IMIS was used.</source>
      <translation>Các mẫu của lần chạy trước chỉ ra nơi cần lấy mẫu, nên IMIS được dùng.</translation>
    </message>
    <message>
      <source>The last time that is fitted.</source>
      <translation>Thời điểm cuối cùng được khớp.</translation>
    </message>
    <message>
      <source>The last time to fit</source>
      <translation>Thời điểm cuối cùng cần khớp</translation>
    </message>
    <message>
      <source>The latent period</source>
      <translation>Thời kỳ tiềm ẩn</translation>
    </message>
    <message>
      <source>The latest counts are incomplete</source>
      <translation>Số đếm gần nhất chưa đầy đủ</translation>
    </message>
    <message>
      <source>The latest counts of {name} were corrected for right truncation, with a reporting delay of {delay}.</source>
      <translation>Các số đếm gần nhất của {name} được hiệu chỉnh cho cắt cụt bên phải, với độ trễ báo cáo là {delay}.</translation>
    </message>
    <message>
      <source>The latest counts of “{target}” are incomplete. The bands are of the counts once all reports are in.</source>
      <translation>Các số đếm mới nhất của “{target}” chưa đầy đủ. Các dải là của số đếm khi đã có đủ mọi báo cáo.</translation>
    </message>
    <message>
      <source>The leaves start the cohort, so the strategies cannot begin later. Empty “Changes act from”.</source>
      <translation>Các lá khởi đầu thuần tập, nên chiến lược không thể bắt đầu muộn hơn. Hãy để trống “Thay đổi có hiệu lực từ”.</translation>
    </message>
    <message>
      <source>The leaves start the cohort, so the strategies cannot begin later. Remove “from”.</source>
      <translation>Các lá khởi đầu thuần tập, nên chiến lược không thể bắt đầu muộn hơn. Hãy xóa “from”.</translation>
    </message>
    <message>
      <source>The left side is a running total</source>
      <translation>Vế trái là tổng cộng dồn</translation>
    </message>
    <message>
      <source>The length of a walk’s steps</source>
      <translation>Độ dài mỗi bước ngẫu nhiên</translation>
    </message>
    <message>
      <source>The length of the campaign</source>
      <translation>Độ dài của chiến dịch</translation>
    </message>
    <message>
      <source>The length of time</source>
      <translation>Độ dài thời gian</translation>
    </message>
    <message>
      <source>The lesson asks for a method called “{name}”, and there is none. {hint}</source>
      <translation>Bài học cần phương pháp tên “{name}”, nhưng không có. {hint}</translation>
    </message>
    <message>
      <source>The lesson is in {path}, with its tables.</source>
      <translation>Bài học nằm trong {path}, cùng các bảng của nó.</translation>
    </message>
    <message>
      <source>The life table's column of ages.</source>
      <translation>Cột tuổi của bảng sống.</translation>
    </message>
    <message>
      <source>The life table's column of rates or probabilities.</source>
      <translation>Cột tỷ suất hoặc xác suất của bảng sống.</translation>
    </message>
    <message>
      <source>The likelihood alone would leave each knot of the walk “{name}” free of the one before it. Maximise the posterior, or use the automatic method.</source>
      <translation>Chỉ riêng hàm hợp lý sẽ để mỗi nút của bước ngẫu nhiên “{name}” không ràng buộc với nút trước. Hãy cực đại hóa hậu nghiệm, hoặc dùng phương pháp tự động.</translation>
    </message>
    <message>
      <source>The likelihood alone, or the likelihood times the priors.</source>
      <translation>Chỉ hàm hợp lý, hoặc hàm hợp lý nhân với các tiên nghiệm.</translation>
    </message>
    <message>
      <source>The likelihood has at least {count} optima, and only one start reached this one, so there may well be a higher one.</source>
      <translation>Hàm hợp lý có ít nhất {count} điểm tối ưu, và chỉ một điểm xuất phát đến được điểm này, nên rất có thể còn điểm cao hơn.</translation>
    </message>
    <message>
      <source>The likelihood has no clear peak here, so there are no standard errors. The data may not decide every parameter. Hold some constant, or give them priors.</source>
      <translation>Hàm hợp lý không có đỉnh rõ ở đây, nên không có sai số chuẩn. Có thể dữ liệu không xác định được mọi tham số. Hãy cố định một số, hoặc cho chúng tiên nghiệm.</translation>
    </message>
    <message>
      <source>The likelihood has no finite maximum: it grows without limit as {names} nears its bound. The model passes exactly through some or all of the data.</source>
      <translation>Hàm hợp lý không có cực đại hữu hạn: nó tăng vô hạn khi {names} tiến tới biên. Mô hình đi qua chính xác một phần hoặc toàn bộ dữ liệu.</translation>
    </message>
    <message>
      <source>The likelihood has no finite maximum: it never falls as {names} go further out. This happens when a predictor separates the outcomes, a group has no events, or an effect has died away. Use priors, bounds or a simpler model.</source>
      <translation>Hàm hợp lý không có cực đại hữu hạn: nó không hề giảm khi {names} đi xa hơn. Điều này xảy ra khi một biến dự báo tách hẳn các kết cục, một nhóm không có biến cố, hoặc một tác động đã tắt. Hãy dùng tiên nghiệm, biên hoặc mô hình đơn giản hơn.</translation>
    </message>
    <message>
      <source>The likelihood is nearly level where the interval of {name} ends, at {end:.3g}. That end has a Monte Carlo error of {error:.2g} or more, and the data barely set it. A prior would.</source>
      <translation>Hàm hợp lý gần như phẳng ở nơi khoảng của {name} kết thúc, tại {end:.3g}. Đầu mút đó có sai số Monte Carlo từ {error:.2g} trở lên, và dữ liệu hầu như không xác định được nó. Một tiên nghiệm sẽ làm được điều đó.</translation>
    </message>
    <message>
      <source>The likelihood is zero at the start, and at {tried} other places that were tried. Give the parameters starts at which the data are possible.</source>
      <translation>Hàm hợp lý bằng 0 tại điểm xuất phát và tại {tried} nơi khác đã thử. Hãy cho các tham số điểm xuất phát mà dữ liệu có thể xảy ra.</translation>
    </message>
    <message>
      <source>The likelihood jumps along a combination of {names}, so no search can be sure to have found its highest step.</source>
      <translation>Hàm hợp lý nhảy bậc theo một tổ hợp của {names}, nên không phép tìm kiếm nào chắc chắn đã tìm được bậc cao nhất.</translation>
    </message>
    <message>
      <source>The likelihood jumps in {names}, so nearby values fit just as well and there is no standard error. A sampler gives the probability of each step.</source>
      <translation>Hàm hợp lý nhảy bậc theo {names}, nên các giá trị lân cận khớp tốt như nhau và không có sai số chuẩn. Bộ lấy mẫu cho xác suất của từng bậc.</translation>
    </message>
    <message>
      <source>The likelihood levels off far below its peak, so with no prior, {names} had to be kept within {errors:,} standard errors of the estimate. No draw came near those bounds.</source>
      <translation>Hàm hợp lý đi ngang ở mức thấp hơn đỉnh rất nhiều, nên khi không có tiên nghiệm, {names} phải được giữ trong phạm vi {errors:,} sai số chuẩn quanh ước lượng. Không mẫu nào đến gần các giới hạn đó.</translation>
    </message>
    <message>
      <source>The likelihood of stochastic dynamics can only be estimated, so {method} cannot fit this model. Use pmcmc.</source>
      <translation>Hàm hợp lý của động lực ngẫu nhiên chỉ có thể ước lượng, nên {method} không khớp được mô hình này. Hãy dùng pmcmc.</translation>
    </message>
    <message>
      <source>The likelihood of the target “{target}” is not a number here. Look for a negative mean or sd, a probability above 1, or a division by 0.</source>
      <translation>Hàm hợp lý của mục tiêu “{target}” ở đây không phải là số. Hãy tìm trung bình hoặc độ lệch chuẩn âm, xác suất lớn hơn 1, hoặc phép chia cho 0.</translation>
    </message>
    <message>
      <source>The likelihood still slopes here, most along {names}. The best fit may lie against a constraint or on a corner of the likelihood, where standard errors do not apply.</source>
      <translation>Hàm hợp lý ở đây vẫn còn dốc, nhiều nhất theo {names}. Điểm khớp tốt nhất có thể nằm sát ràng buộc hoặc tại điểm gãy của hàm hợp lý, nơi sai số chuẩn không áp dụng.</translation>
    </message>
    <message>
      <source>The likelihood was estimated by a particle filter with {particles:,} particles, which gave its log an sd of {noise:.2f}, and smoothed by local polynomials.</source>
      <translation>Hàm hợp lý được ước lượng bằng bộ lọc với {particles:,} hạt, cho log của nó độ lệch chuẩn {noise:.2f}, và được làm trơn bằng đa thức cục bộ.</translation>
    </message>
    <message>
      <source>The likelihood was estimated by a particle filter with {particles:,} particles, which gave its log an sd of {noise:.2f}. The proposals were fitted to a tempered population (Duan and Fulop 2015).</source>
      <translation>Hàm hợp lý được ước lượng bằng bộ lọc hạt với {particles:,} hạt, cho log của nó độ lệch chuẩn {noise:.2f}. Các đề xuất được khớp theo một quần thể được ủ dần (Duan and Fulop 2015).</translation>
    </message>
    <message>
      <source>The likelihood's derivatives are not finite at the estimate, so it cannot be checked.</source>
      <translation>Đạo hàm của hàm hợp lý không hữu hạn tại ước lượng, nên không kiểm tra được.</translation>
    </message>
    <message>
      <source>The line of the file, as messages give it.</source>
      <translation>Dòng của tệp, như trong các thông báo.</translation>
    </message>
    <message>
      <source>The line that names the columns.</source>
      <translation>Dòng ghi tên các cột.</translation>
    </message>
    <message>
      <source>The log posterior</source>
      <translation>Log hậu nghiệm</translation>
    </message>
    <message>
      <source>The low value of “{name}”, {low:g}, is above its high value, {high:g}.</source>
      <translation>Giá trị thấp của “{name}”, {low:g}, lớn hơn giá trị cao, {high:g}.</translation>
    </message>
    <message>
      <source>The mean cost of “{strategy}” rests on a few extreme draws. Narrow the priors, or set a horizon.</source>
      <translation>Chi phí trung bình của “{strategy}” dựa vào vài mẫu cực đoan. Hãy thu hẹp các tiên nghiệm, hoặc đặt một khung thời gian.</translation>
    </message>
    <message>
      <source>The mean delay</source>
      <translation>Độ trễ trung bình</translation>
    </message>
    <message>
      <source>The mean effect of “{strategy}” rests on a few extreme draws. Narrow the priors, or set a horizon.</source>
      <translation>Hiệu quả trung bình của “{strategy}” dựa vào vài mẫu cực đoan. Hãy thu hẹp các tiên nghiệm, hoặc đặt một khung thời gian.</translation>
    </message>
    <message>
      <source>The mean generation time</source>
      <translation>Thời gian thế hệ trung bình</translation>
    </message>
    <message>
      <source>The mean of “{name}” under “{strategy}” rests on a few extreme draws. Go by its interval, or count over a shorter time.</source>
      <translation>Trung bình của “{name}” theo “{strategy}” dựa vào vài mẫu cực đoan. Hãy dựa vào khoảng của nó, hoặc đếm trong thời gian ngắn hơn.</translation>
    </message>
    <message>
      <source>The mean or the sd of {names} would rest on a few extreme draws, and may not exist. Use the median and the interval.</source>
      <translation>Trung bình hoặc sd của {names} sẽ chỉ dựa vào vài lần rút cực đoan, và có thể không tồn tại. Hãy dùng trung vị và khoảng.</translation>
    </message>
    <message>
      <source>The mean time for which a case is infectious.</source>
      <translation>Thời gian trung bình một ca bệnh có thể lây.</translation>
    </message>
    <message>
      <source>The mean time from being infected to becoming infectious.</source>
      <translation>Thời gian trung bình từ khi nhiễm đến khi có thể lây.</translation>
    </message>
    <message>
      <source>The mean time from one person's infection to those that they cause.</source>
      <translation>Thời gian trung bình từ khi một người bị nhiễm đến các ca do người đó gây ra.</translation>
    </message>
    <message>
      <source>The mean time from the end of infectiousness to death, in those who die.</source>
      <translation>Thời gian trung bình từ khi hết lây đến khi chết, ở những người tử vong.</translation>
    </message>
    <message>
      <source>The means and the covariance of “{name}”</source>
      <translation>Trung bình và hiệp phương sai của “{name}”</translation>
    </message>
    <message>
      <source>The method {method} has no setting called “{name}”. {hint}</source>
      <translation>Phương pháp {method} không có thiết lập tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>The model</source>
      <translation>Mô hình</translation>
    </message>
    <message>
      <source>The model against the targets</source>
      <translation>Mô hình so với mục tiêu</translation>
    </message>
    <message>
      <source>The model allows for “{label}” as it is</source>
      <translation>Mô hình hiện tại đã tính đến “{label}”</translation>
    </message>
    <message>
      <source>The model also misses {names}.</source>
      <translation>Mô hình cũng không khớp với {names}.</translation>
    </message>
    <message>
      <source>The model cannot be run from these values.</source>
      <translation>Không chạy được mô hình từ các giá trị này.</translation>
    </message>
    <message>
      <source>The model cannot meet {names} together: they lie {scale} times as far from it as their errors allow. At worst, for “{name}”, it is {where}. {remedy}</source>
      <translation>Mô hình không thể đồng thời đáp ứng {names}: chúng cách mô hình gấp {scale} lần mức sai số cho phép. Tệ nhất là với “{name}”, mô hình {where}. {remedy}</translation>
    </message>
    <message>
      <source>The model could not be run for {share:.1%} of the parameter sets tried inside the posterior, so those are missing from it. {reason}</source>
      <translation>Không tính được mô hình cho {share:.1%} số bộ tham số đã thử bên trong hậu nghiệm, nên hậu nghiệm thiếu các bộ đó. {reason}</translation>
    </message>
    <message>
      <source>The model could not be run in {failures:,} of {draws:,} draws, which are left out.</source>
      <translation>Không chạy được mô hình ở {failures:,} trong {draws:,} mẫu; các mẫu này bị loại.</translation>
    </message>
    <message>
      <source>The model does not settle to an equilibrium before its start.</source>
      <translation>Mô hình không đạt cân bằng trước lúc bắt đầu.</translation>
    </message>
    <message>
      <source>The model failed for {count:,} draws, which were left out for all strategies.</source>
      <translation>Mô hình thất bại ở {count:,} mẫu; các mẫu này bị loại cho mọi chiến lược.</translation>
    </message>
    <message>
      <source>The model failed for {failures:,} of {draws:,} draws, which are left out for all strategies. {reason}</source>
      <translation>Mô hình thất bại ở {failures:,} trong {draws:,} mẫu; các mẫu này bị loại cho mọi chiến lược. {reason}</translation>
    </message>
    <message>
      <source>The model fails to predict the validation target “{name}”: it is {where}. Check that the target measures what the model gives, or fit to it too.</source>
      <translation>Mô hình không dự báo được mục tiêu thẩm định “{name}”: mô hình {where}. Hãy kiểm tra mục tiêu có đo đúng đại lượng của mô hình không, hoặc khớp cả với mục tiêu này.</translation>
    </message>
    <message>
      <source>The model gives no chance to the observation {value:g} of the target “{target}”.</source>
      <translation>Mô hình cho xác suất bằng 0 với quan sát {value:g} của mục tiêu “{target}”.</translation>
    </message>
    <message>
      <source>The model gives no data for the target “{name}” at these true values.</source>
      <translation>Mô hình không cho dữ liệu cho mục tiêu “{name}” tại các giá trị thật này.</translation>
    </message>
    <message>
      <source>The model has a part that its “Kind” does not allow for.</source>
      <translation>Mô hình có một phần mà “Loại” của nó không cho phép.</translation>
    </message>
    <message>
      <source>The model has also been edited since that run, which may account for some of the change.</source>
      <translation>Mô hình cũng đã được sửa kể từ lần chạy đó, điều này có thể giải thích một phần thay đổi.</translation>
    </message>
    <message>
      <source>The model has changed since.</source>
      <translation>Mô hình đã thay đổi từ đó.</translation>
    </message>
    <message>
      <source>The model has no arrow “{text}”. {hint}</source>
      <translation>Mô hình không có mũi tên “{text}”. {hint}</translation>
    </message>
    <message>
      <source>The model has no likelihood, so ABC-SMC was used.</source>
      <translation>Mô hình không có hàm hợp lý, nên đã dùng ABC-SMC.</translation>
    </message>
    <message>
      <source>The model has no parameters to fit yet.</source>
      <translation>Mô hình chưa có tham số để khớp.</translation>
    </message>
    <message>
      <source>The model has no state for those who have been infected, so R0 leaves out any who were immune at the start.</source>
      <translation>Mô hình không có trạng thái cho những người đã nhiễm, nên R0 bỏ qua những ai đã miễn dịch từ đầu.</translation>
    </message>
    <message>
      <source>The model has nobody in it as counting begins, so it gives no cost for each person.</source>
      <translation>Mô hình không có ai khi bắt đầu đếm, nên không cho chi phí mỗi người.</translation>
    </message>
    <message>
      <source>The model is drawn here as soon as it is complete.</source>
      <translation>Mô hình sẽ được vẽ ở đây ngay khi hoàn chỉnh.</translation>
    </message>
    <message>
      <source>The model is drawn here once the questions are answered.</source>
      <translation>Mô hình sẽ được vẽ ở đây khi các câu hỏi được trả lời.</translation>
    </message>
    <message>
      <source>The model is fitted again to the data up to each of these times. Part them with semicolons.</source>
      <translation>Mô hình được khớp lại với dữ liệu đến từng thời điểm này. Hãy ngăn cách chúng bằng dấu chấm phẩy.</translation>
    </message>
    <message>
      <source>The model is not complete. {advice}</source>
      <translation>Mô hình chưa hoàn chỉnh. {advice}</translation>
    </message>
    <message>
      <source>The model is solved by itself for each level, such as each subject.</source>
      <translation>Mô hình được giải riêng cho từng mức, như từng đối tượng.</translation>
    </message>
    <message>
      <source>The model misses “{name}”: it is {where}. {remedy}</source>
      <translation>Mô hình không khớp với “{name}”: mô hình {where}. {remedy}</translation>
    </message>
    <message>
      <source>The model misses “{name}”: its survival is {where}. {remedy}</source>
      <translation>Mô hình không khớp với “{name}”: tỷ lệ sống còn của mô hình {where}. {remedy}</translation>
    </message>
    <message>
      <source>The model never falls within the range of “{name}”: it gives about {fitted}, and the range is {lower} to {upper}. Check that the target measures what the model gives, or fit to it too.</source>
      <translation>Mô hình không bao giờ rơi vào khoảng của “{name}”: mô hình cho khoảng {fitted}, còn khoảng là từ {lower} đến {upper}. Hãy kiểm tra mục tiêu có đo đúng đại lượng của mô hình không, hoặc khớp cả với mục tiêu này.</translation>
    </message>
    <message>
      <source>The model no longer gives the targets the values that it gave in the run. Undo that change, or run the calibration again.</source>
      <translation>Mô hình không còn cho các mục tiêu những giá trị như trong lần chạy. Hãy hoàn tác thay đổi đó, hoặc hiệu chỉnh lại.</translation>
    </message>
    <message>
      <source>The model of {name} had a background hazard.</source>
      <translation>Mô hình của {name} có nguy cơ nền.</translation>
    </message>
    <message>
      <source>The model of {name} had a cured fraction.</source>
      <translation>Mô hình của {name} có tỷ lệ khỏi hẳn.</translation>
    </message>
    <message>
      <source>The model of “{target}” has a parameter for each “{column}”, and so none for later ones. Let that parameter follow a random walk instead.</source>
      <translation>Mô hình của “{target}” có một tham số cho mỗi “{column}”, nên không có tham số cho các giá trị sau. Hãy để tham số đó đi theo bước ngẫu nhiên.</translation>
    </message>
    <message>
      <source>The model of “{target}” uses earlier values of “{column}” itself, which a forecast cannot continue. Describe the hidden process with states instead.</source>
      <translation>Mô hình của “{target}” dùng các giá trị trước của chính “{column}”, điều mà dự báo không thể tiếp tục. Hãy mô tả quá trình ẩn bằng các trạng thái.</translation>
    </message>
    <message>
      <source>The model of “{target}” uses {name}, whose future values are not known.</source>
      <translation>Mô hình của “{target}” dùng {name}, mà các giá trị tương lai chưa biết.</translation>
    </message>
    <message>
      <source>The model or its data have changed since the earlier run. Start a new run.</source>
      <translation>Mô hình hoặc dữ liệu đã thay đổi từ lần chạy trước. Hãy bắt đầu lần chạy mới.</translation>
    </message>
    <message>
      <source>The model or its data have changed since this run.</source>
      <translation>Mô hình hoặc dữ liệu đã thay đổi từ lần chạy này.</translation>
    </message>
    <message>
      <source>The model over time</source>
      <translation>Mô hình theo thời gian</translation>
    </message>
    <message>
      <source>The model took too many steps, and reached only time {time:g}. A switch that keeps turning on and off can cause this.</source>
      <translation>Mô hình đi quá nhiều bước và chỉ đến thời điểm {time:g}. Nguyên nhân có thể là một điều kiện bật tắt liên tục.</translation>
    </message>
    <message>
      <source>The model was fitted again to the data before each band.</source>
      <translation>Mô hình đã được khớp lại với dữ liệu trước mỗi dải.</translation>
    </message>
    <message>
      <source>The model was found not to fit {names}, so these results should be read with caution.</source>
      <translation>Mô hình được phát hiện là không khớp với {names}, nên cần thận trọng khi đọc các kết quả này.</translation>
    </message>
    <message>
      <source>The model's course in time cannot be read here.</source>
      <translation>Không thể đọc diễn biến theo thời gian của mô hình ở đây.</translation>
    </message>
    <message>
      <source>The model's value is outside the range of the target “{target}”.</source>
      <translation>Giá trị của mô hình nằm ngoài phạm vi của mục tiêu “{target}”.</translation>
    </message>
    <message>
      <source>The model’s error for “{name}” is too small in some rows and too large in others: the residuals are {ratio:.1f} times as wide {wide} as {tight}. Let the error change with the fitted value, as a lognormal’s or a negative binomial’s does.</source>
      <translation>Sai số của mô hình cho “{name}” quá nhỏ ở một số hàng và quá lớn ở các hàng khác: phần dư {wide} rộng gấp {ratio:.1f} lần so với {tight}. Hãy cho sai số thay đổi theo giá trị khớp, như trong phân phối log-chuẩn hoặc nhị thức âm.</translation>
    </message>
    <message>
      <source>The model’s states and arrows</source>
      <translation>Các trạng thái và mũi tên của mô hình</translation>
    </message>
    <message>
      <source>The most iterations from any one start.</source>
      <translation>Số bước lặp tối đa từ mỗi điểm xuất phát.</translation>
    </message>
    <message>
      <source>The most model runs.</source>
      <translation>Số lượt tính mô hình tối đa.</translation>
    </message>
    <message>
      <source>The most model runs. Left empty, each method has its own.</source>
      <translation>Số lượt tính mô hình tối đa. Nếu để trống, mỗi phương pháp có mức riêng.</translation>
    </message>
    <message>
      <source>The most model runs; no limit if empty.</source>
      <translation>Số lượt tính mô hình tối đa; để trống là không giới hạn.</translation>
    </message>
    <message>
      <source>The most rounds to add.</source>
      <translation>Số vòng thêm tối đa.</translation>
    </message>
    <message>
      <source>The most runs of the filter. Left empty, a million, or fewer with many particles.</source>
      <translation>Số lần chạy bộ lọc tối đa. Để trống thì là một triệu, hoặc ít hơn khi có nhiều hạt.</translation>
    </message>
    <message>
      <source>The most steps up the bound. With 0, Laplace’s approximation is corrected as it is.</source>
      <translation>Số bước nâng cận tối đa. Với 0, xấp xỉ Laplace được hiệu chỉnh nguyên trạng.</translation>
    </message>
    <message>
      <source>The most that it would be worth paying to remove the uncertainty in all parameters, or in one.</source>
      <translation>Số tiền tối đa đáng trả để loại bỏ bất định của mọi tham số, hoặc của một tham số.</translation>
    </message>
    <message>
      <source>The most that should be paid for one unit of effect.</source>
      <translation>Số tiền tối đa nên trả cho một đơn vị hiệu quả.</translation>
    </message>
    <message>
      <source>The multinomial probabilities add up to {total:.7g}, not to 1.</source>
      <translation>Các xác suất đa thức có tổng là {total:.7g}, không phải 1.</translation>
    </message>
    <message>
      <source>The name “{name}” is in use already. Choose another.</source>
      <translation>Tên “{name}” đã được dùng. Hãy chọn tên khác.</translation>
    </message>
    <message>
      <source>The new prior favours values that the old one all but ruled out. Only a new run can tell whether the posterior has another mode there.</source>
      <translation>Tiên nghiệm mới ưu tiên những giá trị mà tiên nghiệm cũ gần như loại trừ. Chỉ một lần chạy mới cho biết hậu nghiệm có mode khác ở đó hay không.</translation>
    </message>
    <message>
      <source>The new prior for {names} gives weight to a mode or a tail where the earlier run has too few draws. Reweighting would miss it, so the model was fitted again.</source>
      <translation>Tiên nghiệm mới cho {names} dồn trọng số vào một mode hoặc một đuôi mà lần chạy trước có quá ít mẫu. Gán lại trọng số sẽ bỏ sót nó, nên mô hình đã được khớp lại.</translation>
    </message>
    <message>
      <source>The new prior of {name} reaches from {lower:.4g} to {upper:.4g}, beyond the old one, from {old_lower:.4g} to {old_upper:.4g}. The run has no draws out there, so this prior needs a new run.</source>
      <translation>Tiên nghiệm mới của {name} trải từ {lower:.4g} đến {upper:.4g}, vượt ra ngoài tiên nghiệm cũ, từ {old_lower:.4g} đến {old_upper:.4g}. Lần chạy không có mẫu ở đó, nên tiên nghiệm này cần lần chạy mới.</translation>
    </message>
    <message>
      <source>The next level is that of the next row, from “{first}” to “{last}”</source>
      <translation>Mức kế tiếp là mức ở hàng kế tiếp, từ “{first}” đến “{last}”</translation>
    </message>
    <message>
      <source>The next level is the higher one, from “{first}” to “{last}”</source>
      <translation>Mức kế tiếp là mức cao hơn, từ “{first}” đến “{last}”</translation>
    </message>
    <message>
      <source>The number infectious at the start</source>
      <translation>Số người có thể lây lúc bắt đầu</translation>
    </message>
    <message>
      <source>The number of draws must be between 1 and {most:,}.</source>
      <translation>Số mẫu phải từ 1 đến {most:,}.</translation>
    </message>
    <message>
      <source>The number of workers must be from 1 to {most}.</source>
      <translation>Số tiến trình phải từ 1 đến {most}.</translation>
    </message>
    <message>
      <source>The number {symbol} is too large.</source>
      <translation>Số {symbol} quá lớn.</translation>
    </message>
    <message>
      <source>The numbers at risk need a column of times, and either a column for each arm, or a column of numbers and one of arms. None was found for “{arm}”.</source>
      <translation>Số người còn nguy cơ cần một cột thời gian, và mỗi nhánh một cột, hoặc một cột số và một cột nhánh. Không tìm thấy cho “{arm}”.</translation>
    </message>
    <message>
      <source>The numbers at risk of “{arm}” must begin at time 0, with at least one patient.</source>
      <translation>Số người còn nguy cơ của “{arm}” phải bắt đầu ở thời điểm 0, với ít nhất một bệnh nhân.</translation>
    </message>
    <message>
      <source>The numbers at risk of “{arm}” rise at time {time:g}, or that time has two.</source>
      <translation>Số người còn nguy cơ của “{arm}” tăng ở thời điểm {time:g}, hoặc thời điểm đó có hai số.</translation>
    </message>
    <message>
      <source>The oldest band ends at</source>
      <translation>Nhóm tuổi cao nhất kết thúc ở</translation>
    </message>
    <message>
      <source>The oldest band starts at {start:g}, so it must end later than that.</source>
      <translation>Nhóm tuổi cao nhất bắt đầu ở {start:g}, nên phải kết thúc muộn hơn.</translation>
    </message>
    <message>
      <source>The optimiser ended where the model has no likelihood, so there is no estimate.</source>
      <translation>Thuật toán tối ưu dừng ở nơi mô hình không có hàm hợp lý, nên không có ước lượng.</translation>
    </message>
    <message>
      <source>The optimum is on a bound: {name} = {bound:.6g}. It has no standard error, and those of the others take it as fixed.</source>
      <translation>Điểm tối ưu nằm trên biên: {name} = {bound:.6g}. Tham số này không có sai số chuẩn, và sai số của các tham số khác coi nó là cố định.</translation>
    </message>
    <message>
      <source>The optimum is on a kink of the likelihood, so standard errors are only a guide. They are from the expected information.</source>
      <translation>Điểm tối ưu nằm tại điểm gãy của hàm hợp lý, nên sai số chuẩn chỉ để tham khảo. Chúng tính từ thông tin kỳ vọng.</translation>
    </message>
    <message>
      <source>The optimum is on an edge of what the model allows, such as a probability of 1, a mean of 0 or a constraint. The standard errors of {names} take it to stay there.</source>
      <translation>Điểm tối ưu nằm ở mép miền mà mô hình cho phép, như xác suất bằng 1, trung bình bằng 0 hoặc một ràng buộc. Sai số chuẩn của {names} coi như nó vẫn nằm ở đó.</translation>
    </message>
    <message>
      <source>The order of the parts of a date.</source>
      <translation>Thứ tự các phần của ngày.</translation>
    </message>
    <message>
      <source>The other cells of this column have no % sign, so “{text}” is unclear. Type it as they are.</source>
      <translation>Các ô khác của cột này không có dấu %, nên “{text}” không rõ nghĩa. Hãy nhập giống các ô đó.</translation>
    </message>
    <message>
      <source>The other result is a negative.</source>
      <translation>Kết quả còn lại là âm tính.</translation>
    </message>
    <message>
      <source>The other rows are censored: their event had not yet happened.</source>
      <translation>Các hàng khác bị kiểm duyệt: biến cố của chúng chưa xảy ra.</translation>
    </message>
    <message>
      <source>The outcomes name the column “{name}”, so the strategy “{strategy}” must give it a value.</source>
      <translation>Các kết cục dùng cột “{name}”, nên chiến lược “{strategy}” phải cho nó một giá trị.</translation>
    </message>
    <message>
      <source>The outcomes read nothing over time, so there is nothing to project.</source>
      <translation>Các kết cục không đọc gì theo thời gian, nên không có gì để dự phóng.</translation>
    </message>
    <message>
      <source>The outcomes were evaluated at one chosen set of parameter values.</source>
      <translation>Các kết cục được tính tại một bộ giá trị tham số đã chọn.</translation>
    </message>
    <message>
      <source>The output “{name}” has several values for one set at t = {time:.10g}.</source>
      <translation>Đầu ra “{name}” có nhiều giá trị cho một bộ tại t = {time:.10g}.</translation>
    </message>
    <message>
      <source>The output “{name}” has several values for one set. Read it at a time, as in “{name}(10)”.</source>
      <translation>Đầu ra “{name}” có nhiều giá trị cho một bộ. Hãy đọc tại một thời điểm, như “{name}(10)”.</translation>
    </message>
    <message>
      <source>The output “{name}” is missing or NaN at t = {time:.10g}.</source>
      <translation>Đầu ra “{name}” bị thiếu hoặc là NaN tại t = {time:.10g}.</translation>
    </message>
    <message>
      <source>The output “{name}” is missing or NaN.</source>
      <translation>Đầu ra “{name}” bị thiếu hoặc là NaN.</translation>
    </message>
    <message>
      <source>The outputs are not a CSV table.</source>
      <translation>Đầu ra không phải bảng CSV.</translation>
    </message>
    <message>
      <source>The outputs have no column “{name}”. Their first line is: {header}</source>
      <translation>Đầu ra không có cột “{name}”. Dòng đầu tiên là: {header}</translation>
    </message>
    <message>
      <source>The outputs have no row for this set.</source>
      <translation>Đầu ra không có hàng nào cho bộ này.</translation>
    </message>
    <message>
      <source>The outputs have “{text}” in the column “{name}”, where a number is needed.</source>
      <translation>Đầu ra có “{text}” trong cột “{name}”, nơi cần một số.</translation>
    </message>
    <message>
      <source>The packed project's “{name}” names “{path}”, which is outside its own folder. Nothing was unpacked.</source>
      <translation>“{name}” của dự án đóng gói trỏ tới “{path}”, nằm ngoài thư mục của nó. Chưa mở gói gì cả.</translation>
    </message>
    <message>
      <source>The pair to plot. Contours hold the other parameters at their best values.</source>
      <translation>Cặp tham số để vẽ. Đường mức giữ các tham số khác ở giá trị tốt nhất.</translation>
    </message>
    <message>
      <source>The parameter whose prior is to change.</source>
      <translation>Tham số cần đổi tiên nghiệm.</translation>
    </message>
    <message>
      <source>The particles are worth fewest, {size:.1f}, at time {time:g} of the target “{target}”.</source>
      <translation>Số hạt hiệu dụng thấp nhất, {size:.1f}, tại thời điểm {time:g} của mục tiêu “{target}”.</translation>
    </message>
    <message>
      <source>The path “{path}” leaves too little room on Windows. Use a folder with a shorter path.</source>
      <translation>Đường dẫn “{path}” quá dài đối với Windows. Hãy dùng thư mục có đường dẫn ngắn hơn.</translation>
    </message>
    <message>
      <source>The peak of the likelihood was found, and the parameters’ intervals are from its profiles. The Monte Carlo error is {error:.2f} standard errors in the estimates, and {value:.2f} in the log-likelihood.</source>
      <translation>Đã tìm thấy đỉnh của hàm hợp lý, và khoảng của các tham số lấy từ profile. Sai số Monte Carlo là {error:.2f} sai số chuẩn ở các ước lượng, và {value:.2f} ở log hợp lý.</translation>
    </message>
    <message>
      <source>The period of a probability must be above 0.</source>
      <translation>Khoảng thời gian của xác suất phải lớn hơn 0.</translation>
    </message>
    <message>
      <source>The point ({time:g}, {value:g}) is not on a survival curve: it is too far off the axes.</source>
      <translation>Điểm ({time:g}, {value:g}) không nằm trên đường sống còn: nó quá xa ngoài các trục.</translation>
    </message>
    <message>
      <source>The points that are tried will be shown here.</source>
      <translation>Các điểm được thử sẽ hiện ở đây.</translation>
    </message>
    <message>
      <source>The posterior distribution was approximated by {algorithm}, with random seed {seed} and {runs:,} model evaluations.</source>
      <translation>Phân phối hậu nghiệm được xấp xỉ bằng {algorithm}, với hạt giống ngẫu nhiên {seed} và {runs:,} lượt tính mô hình.</translation>
    </message>
    <message>
      <source>The posterior distribution was sampled by {algorithm}, with random seed {seed} and {runs:,} model evaluations.</source>
      <translation>Phân phối hậu nghiệm được lấy mẫu bằng {algorithm}, với hạt giống ngẫu nhiên {seed} và {runs:,} lượt tính mô hình.</translation>
    </message>
    <message>
      <source>The posterior has sharp edges and each parameter has a prior, so IMIS was used.</source>
      <translation>Hậu nghiệm có biên sắc và tham số nào cũng có tiên nghiệm, nên đã dùng IMIS.</translation>
    </message>
    <message>
      <source>The posterior has {count} separate modes, which hold {shares} of the draws. Its mean may lie between them.</source>
      <translation>Hậu nghiệm có {count} mode tách biệt, chiếm {shares} số mẫu. Trung bình của nó có thể nằm giữa các mode.</translation>
    </message>
    <message>
      <source>The posterior is improper: nothing stops {names} from growing without limit, so no sampler can describe it. Give priors or bounds, or add data that pin these parameters down.</source>
      <translation>Hậu nghiệm không chuẩn hóa được: không gì ngăn {names} tăng vô hạn, nên không bộ lấy mẫu nào mô tả được nó. Hãy cho tiên nghiệm hoặc biên, hoặc thêm dữ liệu xác định các tham số này.</translation>
    </message>
    <message>
      <source>The posterior of {name} is piled against the lower edge of its prior, {edge:g}. Unless that is a hard limit, widen the prior: the data favour lower values.</source>
      <translation>Hậu nghiệm của {name} dồn vào biên dưới của tiên nghiệm, {edge:g}. Nếu đó không phải giới hạn cứng, hãy nới rộng tiên nghiệm: dữ liệu nghiêng về giá trị thấp hơn.</translation>
    </message>
    <message>
      <source>The posterior of {name} is piled against the upper edge of its prior, {edge:g}. Unless that is a hard limit, widen the prior: the data favour higher values.</source>
      <translation>Hậu nghiệm của {name} dồn vào biên trên của tiên nghiệm, {edge:g}. Nếu đó không phải giới hạn cứng, hãy nới rộng tiên nghiệm: dữ liệu nghiêng về giá trị cao hơn.</translation>
    </message>
    <message>
      <source>The posterior under both priors</source>
      <translation>Hậu nghiệm dưới cả hai tiên nghiệm</translation>
    </message>
    <message>
      <source>The prevalence is averaged over the ages that a row stands for.</source>
      <translation>Tỷ lệ hiện mắc được lấy trung bình trên các tuổi mà hàng đại diện.</translation>
    </message>
    <message>
      <source>The price, or any other input, at which the two strategies are equally good value.</source>
      <translation>Mức giá, hoặc đầu vào khác, mà tại đó hai chiến lược đáng giá như nhau.</translation>
    </message>
    <message>
      <source>The prior</source>
      <translation>Tiên nghiệm</translation>
    </message>
    <message>
      <source>The prior against the targets</source>
      <translation>Tiên nghiệm so với mục tiêu</translation>
    </message>
    <message>
      <source>The prior or the bounds of “{name}” have changed since the run. Run the calibration again.</source>
      <translation>Tiên nghiệm hoặc biên của “{name}” đã thay đổi từ lần chạy. Hãy hiệu chỉnh lại.</translation>
    </message>
    <message>
      <source>The probabilistic sensitivity analysis used {draws:,} sets of inputs, drawn from their distributions by Latin hypercube (seed {seed}), the same for every strategy. Incremental cost-effectiveness ratios (ICERs) are ratios of means.</source>
      <translation>Phân tích độ nhạy xác suất dùng {draws:,} bộ đầu vào, rút từ phân phối của chúng bằng siêu khối Latin (hạt giống {seed}), như nhau cho mọi chiến lược. Các tỷ số chi phí–hiệu quả tăng thêm (ICER) là tỷ số của các trung bình.</translation>
    </message>
    <message>
      <source>The probabilistic sensitivity analysis used {draws:,} whole parameter sets from the posterior (seed {seed}), the same for every strategy; any parameter that no target informs was drawn from its prior. Incremental cost-effectiveness ratios (ICERs) are ratios of means.</source>
      <translation>Phân tích độ nhạy xác suất dùng {draws:,} bộ tham số nguyên vẹn từ hậu nghiệm (hạt giống {seed}), như nhau cho mọi chiến lược; tham số nào không có mục tiêu cho thông tin thì được rút từ tiên nghiệm. Tỷ số chi phí–hiệu quả tăng thêm (ICER) là tỷ số của các trung bình.</translation>
    </message>
    <message>
      <source>The probabilities of leaving “{state}” are negative or add up to more than 1 in cycle {cycle:g} (time {time:g}).</source>
      <translation>Các xác suất rời “{state}” bị âm hoặc có tổng lớn hơn 1 ở chu kỳ {cycle:g} (thời điểm {time:g}).</translation>
    </message>
    <message>
      <source>The probabilities of {names} add up to {total:.7g}, not to 1.</source>
      <translation>Xác suất của {names} có tổng {total:.7g}, không phải 1.</translation>
    </message>
    <message>
      <source>The probability of moving in one cycle, or a rate. The rest stay. For the time since entering a state, write time_in('Sick').</source>
      <translation>Xác suất chuyển trong một chu kỳ, hoặc tốc độ. Phần còn lại ở nguyên. Với thời gian từ lúc vào trạng thái, hãy viết time_in('Sick').</translation>
    </message>
    <message>
      <source>The probability of “{name}” is {value:.6g}, which is not between 0 and 1.</source>
      <translation>Xác suất của “{name}” là {value:.6g}, không nằm giữa 0 và 1.</translation>
    </message>
    <message>
      <source>The probability that each strategy is best</source>
      <translation>Xác suất mỗi chiến lược là tốt nhất</translation>
    </message>
    <message>
      <source>The program chose this algorithm and its settings automatically.</source>
      <translation>Chương trình tự động chọn thuật toán này và các thiết lập của nó.</translation>
    </message>
    <message>
      <source>The program ended with status {status}.</source>
      <translation>Chương trình kết thúc với mã {status}.</translation>
    </message>
    <message>
      <source>The program was still running at its time limit of {seconds:g} s.</source>
      <translation>Chương trình vẫn chạy khi hết giới hạn {seconds:g} giây.</translation>
    </message>
    <message>
      <source>The program wrote more than {megabytes:,} MB.</source>
      <translation>Chương trình đã ghi hơn {megabytes:,} MB.</translation>
    </message>
    <message>
      <source>The program wrote no outputs.</source>
      <translation>Chương trình không ghi đầu ra nào.</translation>
    </message>
    <message>
      <source>The program “{name}” could not be started: {reason}.</source>
      <translation>Không khởi động được chương trình “{name}”: {reason}.</translation>
    </message>
    <message>
      <source>The program “{name}” was not found. Install it, or give its full path in the command.</source>
      <translation>Không tìm thấy chương trình “{name}”. Hãy cài đặt, hoặc ghi đường dẫn đầy đủ trong lệnh.</translation>
    </message>
    <message>
      <source>The program’s checks graded the run as {grade}, so these results should not be relied on.</source>
      <translation>Các phép kiểm tra của chương trình xếp lần chạy vào loại {grade}, nên không nên dựa vào các kết quả này.</translation>
    </message>
    <message>
      <source>The program’s messages</source>
      <translation>Thông báo của chương trình</translation>
    </message>
    <message>
      <source>The project asks both for a half-cycle correction and for another choice under “Count people”.</source>
      <translation>Dự án vừa yêu cầu hiệu chỉnh nửa chu kỳ, vừa có lựa chọn khác ở “Đếm số người”.</translation>
    </message>
    <message>
      <source>The project could not be saved: {reason}. Your work is still here: save it elsewhere.</source>
      <translation>Không lưu được dự án: {reason}. Phần việc của bạn vẫn còn đây: hãy lưu vào nơi khác.</translation>
    </message>
    <message>
      <source>The project file</source>
      <translation>Tệp dự án</translation>
    </message>
    <message>
      <source>The project has changed since this run, so these results are of the model as it was fitted.</source>
      <translation>Dự án đã thay đổi kể từ lần chạy này, nên các kết quả này là của mô hình lúc được khớp.</translation>
    </message>
    <message>
      <source>The project has no [decision]: say what the strategies and their outcomes are.</source>
      <translation>Dự án không có [decision]: hãy cho biết các chiến lược và kết cục của chúng.</translation>
    </message>
    <message>
      <source>The project has no “time_unit”, so its time is taken to be in years, and yet the data have times called “{column}”. If they are not years, write time_unit = "{unit}" at the top.</source>
      <translation>Dự án không có “time_unit”, nên thời gian được coi là tính theo năm, nhưng dữ liệu lại có cột thời gian tên “{column}”. Nếu đó không phải năm, hãy viết time_unit = "{unit}" ở đầu dự án.</translation>
    </message>
    <message>
      <source>The project has no “time_unit”, so its time is taken to be in years, for discounting and for costs and utilities.</source>
      <translation>Dự án không có “time_unit”, nên thời gian được coi là tính theo năm khi chiết khấu và khi tính chi phí và thỏa dụng.</translation>
    </message>
    <message>
      <source>The project no longer has this target as it was fitted. Run again, and then choose its curve.</source>
      <translation>Dự án không còn mục tiêu này như lúc được khớp. Hãy chạy lại rồi chọn đường của nó.</translation>
    </message>
    <message>
      <source>The project was not saved, since a project file of more than {limit:g} MB cannot be opened. Move long lists of numbers into a table.</source>
      <translation>Dự án chưa được lưu, vì không thể mở tệp dự án lớn hơn {limit:g} MB. Hãy chuyển các dãy số dài vào một bảng.</translation>
    </message>
    <message>
      <source>The project’s tables are those that the run was fitted to, so there is nothing to update.</source>
      <translation>Các bảng của dự án chính là những bảng mà lần chạy đã khớp, nên không có gì để cập nhật.</translation>
    </message>
    <message>
      <source>The question</source>
      <translation>Câu hỏi</translation>
    </message>
    <message>
      <source>The ranks of each chain’s draws</source>
      <translation>Hạng của các mẫu trong từng chuỗi</translation>
    </message>
    <message>
      <source>The rate at which infectious cases are found and treated.</source>
      <translation>Tốc độ các ca đang lây được phát hiện và điều trị.</translation>
    </message>
    <message>
      <source>The rate at which seropositive people turn seronegative again.</source>
      <translation>Tốc độ người huyết thanh dương tính trở lại âm tính.</translation>
    </message>
    <message>
      <source>The rate at which the drug leaves the body.</source>
      <translation>Tốc độ thuốc rời khỏi cơ thể.</translation>
    </message>
    <message>
      <source>The rate at which the drug passes from the gut into the body.</source>
      <translation>Tốc độ thuốc đi từ ruột vào cơ thể.</translation>
    </message>
    <message>
      <source>The rate at which the drug passes into the tissues.</source>
      <translation>Tốc độ thuốc đi vào các mô.</translation>
    </message>
    <message>
      <source>The rate at which the drug returns from the tissues.</source>
      <translation>Tốc độ thuốc trở về từ các mô.</translation>
    </message>
    <message>
      <source>The reproduction number at the start.</source>
      <translation>Hệ số lây nhiễm lúc bắt đầu.</translation>
    </message>
    <message>
      <source>The reproduction number over time, from daily or weekly cases and a generation time.</source>
      <translation>Hệ số lây nhiễm theo thời gian, từ số ca hằng ngày hoặc hằng tuần và thời gian thế hệ.</translation>
    </message>
    <message>
      <source>The results are for one set of parameter values, and show no uncertainty. {values}</source>
      <translation>Kết quả ứng với một bộ giá trị tham số và không thể hiện độ bất định. {values}</translation>
    </message>
    <message>
      <source>The results are means over {draws:,} draws from the inputs’ distributions, which all strategies share.</source>
      <translation>Kết quả là trung bình của {draws:,} mẫu rút từ phân phối của các đầu vào, dùng chung cho mọi chiến lược.</translation>
    </message>
    <message>
      <source>The results are means over {draws:,} draws from the posterior, which all strategies share.</source>
      <translation>Kết quả là trung bình trên {draws:,} mẫu hậu nghiệm, dùng chung cho mọi chiến lược.</translation>
    </message>
    <message>
      <source>The results of “{strategy}” could not be worked out. {reason}</source>
      <translation>Không tính được kết quả của “{strategy}”. {reason}</translation>
    </message>
    <message>
      <source>The risk in the treated arm passes 1 in some draws. Measure an odds ratio instead.</source>
      <translation>Nguy cơ ở nhánh điều trị vượt quá 1 trong một số mẫu rút. Hãy đo tỷ số chênh thay vào đó.</translation>
    </message>
    <message>
      <source>The root method fits one parameter, and this model has {count}. Use newton.</source>
      <translation>Phương pháp root chỉ khớp một tham số, mà mô hình này có {count}. Hãy dùng newton.</translation>
    </message>
    <message>
      <source>The rows cannot be compared, since the last run’s model does not suit the new tables.</source>
      <translation>Không thể so sánh các hàng, vì mô hình của lần chạy trước không hợp với các bảng mới.</translation>
    </message>
    <message>
      <source>The rows were reduced to summaries that were learnt from simulations. The result is the posterior given those, which may know less than the whole data do.</source>
      <translation>Các hàng được rút gọn thành các thống kê tóm tắt học từ mô phỏng. Kết quả là hậu nghiệm theo các thống kê đó, có thể ít thông tin hơn toàn bộ dữ liệu.</translation>
    </message>
    <message>
      <source>The run does not say where its project is, or that has moved. Name it with --project.</source>
      <translation>Lần chạy không cho biết dự án của nó ở đâu, hoặc dự án đã bị chuyển đi. Hãy chỉ ra bằng --project.</translation>
    </message>
    <message>
      <source>The run ended before it had any draws to keep.</source>
      <translation>Lần chạy kết thúc khi chưa có mẫu nào để giữ.</translation>
    </message>
    <message>
      <source>The run ended before it had checked for parts of the posterior that it might have missed.</source>
      <translation>Lần chạy kết thúc trước khi kiểm tra các vùng hậu nghiệm có thể bị bỏ sót.</translation>
    </message>
    <message>
      <source>The run ended before its search for other modes was complete.</source>
      <translation>Lần chạy kết thúc trước khi tìm xong các mode khác.</translation>
    </message>
    <message>
      <source>The run ended with no estimate, so there is nothing to base a decision on.</source>
      <translation>Lần chạy kết thúc mà không có ước lượng, nên không có cơ sở để quyết định.</translation>
    </message>
    <message>
      <source>The run ended with no estimate.</source>
      <translation>Lần chạy kết thúc mà không có ước lượng.</translation>
    </message>
    <message>
      <source>The run estimated “{name}”, which is no longer a parameter. Run the calibration again.</source>
      <translation>Lần chạy đã ước lượng “{name}”, nay không còn là tham số. Hãy hiệu chỉnh lại.</translation>
    </message>
    <message>
      <source>The run in {folder} has no copy of its simulator's files, so it cannot be packed. Leave it out.</source>
      <translation>Lần chạy trong {folder} không có bản sao các tệp của trình mô phỏng, nên không đóng gói được. Hãy bỏ nó ra.</translation>
    </message>
    <message>
      <source>The run in {folder} has not ended. If it was interrupted, “calibrant resume” goes on with it.</source>
      <translation>Lần chạy trong {folder} chưa kết thúc. Nếu nó bị gián đoạn, “calibrant resume” sẽ chạy tiếp.</translation>
    </message>
    <message>
      <source>The run in {folder} is being written. Wait for it to end, and pack again.</source>
      <translation>Lần chạy trong {folder} đang được ghi. Hãy đợi nó xong rồi đóng gói lại.</translation>
    </message>
    <message>
      <source>The run is under way. Its results will appear here.</source>
      <translation>Lần chạy đang diễn ra. Kết quả sẽ hiện ở đây.</translation>
    </message>
    <message>
      <source>The run that was reweighted was itself not good.</source>
      <translation>Bản thân lần chạy được gán lại trọng số đã không tốt.</translation>
    </message>
    <message>
      <source>The run was stopped before it had anything to keep.</source>
      <translation>Lần chạy bị dừng khi chưa có gì để giữ.</translation>
    </message>
    <message>
      <source>The run was stopped before its end.</source>
      <translation>Lần chạy bị dừng trước khi xong.</translation>
    </message>
    <message>
      <source>The run was stopped before its end. These results are from what it had done by then.</source>
      <translation>Lần chạy bị dừng trước khi xong. Kết quả này lấy từ phần đã làm đến lúc đó.</translation>
    </message>
    <message>
      <source>The run was stopped before this set was tried.</source>
      <translation>Lần chạy bị dừng trước khi thử bộ này.</translation>
    </message>
    <message>
      <source>The run went on from an earlier one, of {runs:,} model evaluations by {algorithm}.</source>
      <translation>Lượt chạy này tiếp nối một lượt trước đó, gồm {runs:,} lượt tính mô hình bằng {algorithm}.</translation>
    </message>
    <message>
      <source>The running total “{name}” falls by {fall:g} here, which a {distribution} distribution cannot produce. Correct the earlier total, or leave one of the two rows out with “where”.</source>
      <translation>Số cộng dồn “{name}” giảm {fall:g} ở đây, điều mà phân phối {distribution} không thể tạo ra. Hãy sửa số cộng dồn trước đó, hoặc bỏ một trong hai hàng bằng “where”.</translation>
    </message>
    <message>
      <source>The running total “{name}” falls by {fall:g} here, which a {distribution} distribution cannot produce. Correct the earlier total, or press “More” and leave one of the two rows out under “Use the rows where”.</source>
      <translation>Số cộng dồn “{name}” giảm {fall:g} ở đây, điều mà phân phối {distribution} không thể tạo ra. Hãy sửa tổng trước đó, hoặc nhấn “Thêm” rồi bỏ một trong hai hàng ở “Dùng các hàng có”.</translation>
    </message>
    <message>
      <source>The runs of the project that had this name are now in “{name}”.</source>
      <translation>Các lần chạy của dự án từng mang tên này nay nằm trong “{name}”.</translation>
    </message>
    <message>
      <source>The same likelihood was sampled, with the priors where there are any. Estimates are means.</source>
      <translation>Cùng hàm hợp lý đó đã được lấy mẫu, với các tiên nghiệm nếu có. Các ước lượng là giá trị trung bình.</translation>
    </message>
    <message>
      <source>The same seed gives the same numbers, here and on the command line.</source>
      <translation>Cùng hạt giống cho cùng các con số, ở đây và trên dòng lệnh.</translation>
    </message>
    <message>
      <source>The same, as equations</source>
      <translation>Viết dưới dạng phương trình</translation>
    </message>
    <message>
      <source>The saving is {ratio} lost.</source>
      <translation>Mức tiết kiệm là {ratio} mất đi.</translation>
    </message>
    <message>
      <source>The scale is 'identity', 'log' or 'logit'.</source>
      <translation>Thang đo là 'identity', 'log' hoặc 'logit'.</translation>
    </message>
    <message>
      <source>The scale on which the effects add up.</source>
      <translation>Thang đo mà trên đó các tác động cộng lại.</translation>
    </message>
    <message>
      <source>The score is the weighted interval score, in the units of the data: less is better. The naive forecast expects no change from the last observation.</source>
      <translation>Điểm là điểm khoảng có trọng số, theo đơn vị của dữ liệu: càng nhỏ càng tốt. Dự báo ngây thơ cho rằng không có thay đổi so với quan sát cuối.</translation>
    </message>
    <message>
      <source>The sd of a walk's steps must be above 0. If it is a parameter, give it lower = 0.</source>
      <translation>Độ lệch chuẩn của các bước phải lớn hơn 0. Nếu đó là tham số, hãy đặt lower = 0.</translation>
    </message>
    <message>
      <source>The sd of a walk's steps must be above 0. If it is a parameter, type 0 after “at least” on the page “Priors”.</source>
      <translation>Độ lệch chuẩn của các bước phải lớn hơn 0. Nếu đó là tham số, hãy gõ 0 sau “tối thiểu” ở trang “Tiên nghiệm”.</translation>
    </message>
    <message>
      <source>The sd of each change in the log of the reproduction number. 0.1 is a change of about 10%.</source>
      <translation>Độ lệch chuẩn của mỗi lần thay đổi logarit của hệ số lây nhiễm. 0,1 là thay đổi khoảng 10%.</translation>
    </message>
    <message>
      <source>The sd of each proposed move, on the log or logit scale for a bounded parameter. Left empty, its size and shape are learnt in warm-up.</source>
      <translation>Độ lệch chuẩn của mỗi bước đề xuất, trên thang log hoặc logit với tham số bị chặn. Nếu để trống, cỡ và dạng được học khi khởi động.</translation>
    </message>
    <message>
      <source>The sd of each step: on a log scale for a rate, and a logit scale for a probability.</source>
      <translation>Độ lệch chuẩn của mỗi bước: theo thang log với tốc độ, và thang logit với xác suất.</translation>
    </message>
    <message>
      <source>The sd of the data about the model.</source>
      <translation>Độ lệch chuẩn của dữ liệu quanh mô hình.</translation>
    </message>
    <message>
      <source>The sd of the data's logs about the model.</source>
      <translation>Độ lệch chuẩn của logarit dữ liệu quanh mô hình.</translation>
    </message>
    <message>
      <source>The sd of the delay</source>
      <translation>Độ lệch chuẩn của độ trễ</translation>
    </message>
    <message>
      <source>The sd of the generation time</source>
      <translation>Độ lệch chuẩn của thời gian thế hệ</translation>
    </message>
    <message>
      <source>The sd of the generation time must be at least {least:.3g}, a seventh of its mean.</source>
      <translation>Độ lệch chuẩn của thời gian thế hệ phải ít nhất là {least:.3g}, tức một phần bảy giá trị trung bình.</translation>
    </message>
    <message>
      <source>The search</source>
      <translation>Dò tìm</translation>
    </message>
    <message>
      <source>The search for the intervals met a higher likelihood, so this is not the highest peak.</source>
      <translation>Việc tìm khoảng đã gặp hàm hợp lý cao hơn, nên đây không phải đỉnh cao nhất.</translation>
    </message>
    <message>
      <source>The seed must be a whole number, 0 or more.</source>
      <translation>Hạt giống phải là số nguyên từ 0 trở lên.</translation>
    </message>
    <message>
      <source>The self-test failed.</source>
      <translation>Tự kiểm tra không đạt.</translation>
    </message>
    <message>
      <source>The self-test passed.</source>
      <translation>Tự kiểm tra đạt.</translation>
    </message>
    <message>
      <source>The sensitivity</source>
      <translation>Độ nhạy</translation>
    </message>
    <message>
      <source>The series has no complete row.</source>
      <translation>Dãy số liệu không có hàng nào đầy đủ.</translation>
    </message>
    <message>
      <source>The series has two values at {at:g}. If its table has several years or groups, choose one after “from the rows where”.</source>
      <translation>Dãy số liệu có hai giá trị tại {at:g}. Nếu bảng có nhiều năm hoặc nhóm, hãy chọn một sau “từ các hàng thỏa”.</translation>
    </message>
    <message>
      <source>The series has two values at {at:g}. If its table has several years or groups, choose one with “where”.</source>
      <translation>Dãy số liệu có hai giá trị tại {at:g}. Nếu bảng của nó có nhiều năm hoặc nhiều nhóm, hãy chọn một bằng “where”.</translation>
    </message>
    <message>
      <source>The series “{name}” has no value at {at:g}. Fill it in or, if the value before is to hold there, set needs = "{column}".</source>
      <translation>Dãy số liệu “{name}” không có giá trị tại {at:g}. Hãy điền vào hoặc, nếu muốn giữ giá trị trước đó, hãy đặt needs = "{column}".</translation>
    </message>
    <message>
      <source>The series “{name}” has no value at {at:g}. Fill it in, or leave out the rows that lack “{column}”.</source>
      <translation>Dãy số liệu “{name}” không có giá trị tại {at:g}. Hãy điền vào, hoặc bỏ các hàng thiếu “{column}”.</translation>
    </message>
    <message>
      <source>The series “{name}” has {value:g} at {at:g}, where the probability for a band must be from 0 to below 1.</source>
      <translation>Dãy số liệu “{name}” có giá trị {value:g} tại {at:g}, trong khi xác suất cho một nhóm phải từ 0 đến dưới 1.</translation>
    </message>
    <message>
      <source>The series “{name}” is read at {at:g}, but its table reaches only to {edge:g}. Add rows to the table or, if its end values are to hold beyond it, set outside = "hold".</source>
      <translation>Dãy số liệu “{name}” được đọc tại {at:g}, nhưng bảng của nó chỉ tới {edge:g}. Hãy thêm hàng vào bảng hoặc, nếu muốn giữ các giá trị ở hai đầu cho phần ngoài bảng, hãy đặt outside = "hold".</translation>
    </message>
    <message>
      <source>The series “{name}” is read at {at:g}, but its table reaches only to {edge:g}. Add rows to the table, or choose “holds its end values”.</source>
      <translation>Dãy số liệu “{name}” được đọc tại {at:g}, nhưng bảng của nó chỉ tới {edge:g}. Hãy thêm hàng vào bảng, hoặc chọn “giữ các giá trị ở hai đầu”.</translation>
    </message>
    <message>
      <source>The setting {name} cannot be “{value}”. {reason}.</source>
      <translation>Thiết lập {name} không thể là “{value}”. {reason}.</translation>
    </message>
    <message>
      <source>The settings were: {settings}.</source>
      <translation>Các thiết lập là: {settings}.</translation>
    </message>
    <message>
      <source>The seven usual ones, or Royston–Parmar splines with 1 to 3 inner knots.</source>
      <translation>Bảy họ thông dụng, hoặc spline Royston–Parmar với 1 đến 3 nút trong.</translation>
    </message>
    <message>
      <source>The shape differs by</source>
      <translation>Hình dạng khác theo</translation>
    </message>
    <message>
      <source>The shape of the hazard, and how effects are given.</source>
      <translation>Dạng của hàm nguy cơ và cách biểu diễn các tác động.</translation>
    </message>
    <message>
      <source>The share of all who are infected, reported or not, who die.</source>
      <translation>Tỷ lệ tử vong trong tất cả những người bị nhiễm, dù được báo cáo hay không.</translation>
    </message>
    <message>
      <source>The share of cases that are reported.</source>
      <translation>Tỷ lệ ca bệnh được báo cáo.</translation>
    </message>
    <message>
      <source>The share of seronegative people who test negative.</source>
      <translation>Tỷ lệ người huyết thanh âm tính có kết quả xét nghiệm âm tính.</translation>
    </message>
    <message>
      <source>The share of seropositive people who test positive.</source>
      <translation>Tỷ lệ người huyết thanh dương tính có kết quả xét nghiệm dương tính.</translation>
    </message>
    <message>
      <source>The share of the draws to keep.</source>
      <translation>Tỷ lệ mẫu rút được giữ lại.</translation>
    </message>
    <message>
      <source>The share of the population who are vaccinated.</source>
      <translation>Tỷ lệ dân số được tiêm.</translation>
    </message>
    <message>
      <source>The share of the vaccinated who are fully protected, for good.</source>
      <translation>Tỷ lệ người đã tiêm được bảo vệ hoàn toàn và lâu dài.</translation>
    </message>
    <message>
      <source>The share reported is</source>
      <translation>Tỷ lệ báo cáo là</translation>
    </message>
    <message>
      <source>The share that is lost in the end.</source>
      <translation>Tỷ lệ giảm đi sau cùng.</translation>
    </message>
    <message>
      <source>The share that never has the event.</source>
      <translation>Phần không bao giờ gặp biến cố.</translation>
    </message>
    <message>
      <source>The share who die</source>
      <translation>Tỷ lệ tử vong</translation>
    </message>
    <message>
      <source>The share who die is</source>
      <translation>Tỷ lệ tử vong là</translation>
    </message>
    <message>
      <source>The sheet of the workbook that holds the table.</source>
      <translation>Trang tính chứa bảng trong sổ tính.</translation>
    </message>
    <message>
      <source>The sheet “{old}” was being read, and now “{new}” comes first.</source>
      <translation>Trang tính “{old}” đang được đọc, nhưng giờ “{new}” đứng đầu.</translation>
    </message>
    <message>
      <source>The sheet “{sheet}” is read.</source>
      <translation>Trang tính “{sheet}” được đọc.</translation>
    </message>
    <message>
      <source>The shift since the first knot: a log ratio for a rate, and a log odds ratio for a probability.</source>
      <translation>Độ dịch so với nút đầu: log tỷ số với tốc độ, và log tỷ số chênh với xác suất.</translation>
    </message>
    <message>
      <source>The simulator failed on all of the first {count} parameter sets. {reason}</source>
      <translation>Trình mô phỏng thất bại với cả {count} bộ tham số đầu tiên. {reason}</translation>
    </message>
    <message>
      <source>The simulator failed on {count:,} of {runs:,} parameter sets. {example}</source>
      <translation>Trình mô phỏng thất bại ở {count:,} trong {runs:,} bộ tham số. {example}</translation>
    </message>
    <message>
      <source>The simulator has changed since this model was read. Start a new run.</source>
      <translation>Trình mô phỏng đã thay đổi từ khi đọc mô hình này. Hãy bắt đầu lần chạy mới.</translation>
    </message>
    <message>
      <source>The simulator is stochastic, so its own noise adds to the targets’ errors.</source>
      <translation>Trình mô phỏng là ngẫu nhiên, nên nhiễu của nó cộng thêm vào sai số của các mục tiêu.</translation>
    </message>
    <message>
      <source>The simulator names more than {most:,} files. List those it never reads under “Ignore”.</source>
      <translation>Trình mô phỏng nêu hơn {most:,} tệp. Hãy liệt kê những tệp nó không đọc ở “Bỏ qua”.</translation>
    </message>
    <message>
      <source>The simulator names more than {most:,} files. List those it never reads under “ignore”.</source>
      <translation>Trình mô phỏng nêu hơn {most:,} tệp. Hãy liệt kê trong “ignore” những tệp nó không đọc.</translation>
    </message>
    <message>
      <source>The simulator now fails on parameter sets that it ran before. {reason}</source>
      <translation>Trình mô phỏng nay bị lỗi với các bộ tham số mà trước đây nó chạy được. {reason}</translation>
    </message>
    <message>
      <source>The simulator was run on {fresh:,} parameter sets, and {reused:,} more were known from earlier runs.</source>
      <translation>Trình mô phỏng đã chạy trên {fresh:,} bộ tham số, và {reused:,} bộ khác đã biết từ các lần chạy trước.</translation>
    </message>
    <message>
      <source>The simulator's file “{name}” cannot be read: {reason}.</source>
      <translation>Không đọc được tệp “{name}” của trình mô phỏng: {reason}.</translation>
    </message>
    <message>
      <source>The simulator's files in {folder} cannot be packed. They must all be inside that folder, unchanged since the project was opened, and at most {limit} MB.</source>
      <translation>Không đóng gói được các tệp của trình mô phỏng trong {folder}. Chúng phải nằm hết trong thư mục đó, không đổi từ khi mở dự án, và tối đa {limit} MB.</translation>
    </message>
    <message>
      <source>The simulator’s outputs</source>
      <translation>Đầu ra của trình mô phỏng</translation>
    </message>
    <message>
      <source>The size of the population</source>
      <translation>Quy mô dân số</translation>
    </message>
    <message>
      <source>The smaller this is, the more the counts scatter beyond a Poisson's.</source>
      <translation>Giá trị này càng nhỏ thì số đếm càng phân tán hơn so với Poisson.</translation>
    </message>
    <message>
      <source>The solver’s relative tolerance was {tolerance:g}, and was checked against a far stricter solution.</source>
      <translation>Dung sai tương đối của bộ giải là {tolerance:g}, và đã được kiểm tra với một nghiệm chặt hơn nhiều.</translation>
    </message>
    <message>
      <source>The sources may conflict, or differ by more than their stated errors.</source>
      <translation>Các nguồn có thể mâu thuẫn, hoặc khác nhau nhiều hơn sai số đã nêu.</translation>
    </message>
    <message>
      <source>The specificity</source>
      <translation>Độ đặc hiệu</translation>
    </message>
    <message>
      <source>The spline of “{target}” would fit better with a cumulative hazard that falls, which none can. It is held where its hazard touches 0, and its standard errors do not hold there. Use fewer knots, or a cured fraction.</source>
      <translation>Spline của “{target}” sẽ khớp hơn nếu nguy cơ tích lũy giảm, điều không thể có. Nó bị giữ ở nơi nguy cơ chạm 0, và sai số chuẩn không đúng ở đó. Hãy dùng ít nút hơn, hoặc một tỷ lệ khỏi bệnh.</translation>
    </message>
    <message>
      <source>The start against the targets</source>
      <translation>Điểm xuất phát so với mục tiêu</translation>
    </message>
    <message>
      <source>The start of control</source>
      <translation>Thời điểm bắt đầu kiểm soát</translation>
    </message>
    <message>
      <source>The state in which these people start the Markov model.</source>
      <translation>Trạng thái mà những người này bắt đầu mô hình Markov.</translation>
    </message>
    <message>
      <source>The states or quantities whose time counts, with commas between.</source>
      <translation>Các trạng thái hoặc đại lượng được tính thời gian, cách nhau bằng dấu phẩy.</translation>
    </message>
    <message>
      <source>The step must be above 0.</source>
      <translation>Bước phải lớn hơn 0.</translation>
    </message>
    <message>
      <source>The strategies act from {begins}, but the data now run to {last}, so “{strategy}” would change what was fitted. Move them later, or choose “Had the past differed”.</source>
      <translation>Các chiến lược tác động từ {begins}, nhưng dữ liệu nay đã kéo dài đến {last}, nên “{strategy}” sẽ làm thay đổi phần đã khớp. Hãy dời chúng muộn hơn, hoặc chọn “Nếu quá khứ đã khác”.</translation>
    </message>
    <message>
      <source>The strategies act from {begins}, but the data now run to {last}, so “{strategy}” would change what was fitted. Move “from” and its dates later or, to ask what would have happened, set “counterfactual = true”.</source>
      <translation>Các chiến lược tác động từ {begins}, nhưng dữ liệu nay đã kéo dài đến {last}, nên “{strategy}” sẽ làm thay đổi phần đã khớp. Hãy dời “from” và các ngày của nó muộn hơn, hoặc đặt “counterfactual = true” để hỏi điều gì lẽ ra đã xảy ra.</translation>
    </message>
    <message>
      <source>The strategies acted from time {begin} on, and were the fitted model until then.</source>
      <translation>Các chiến lược tác động từ thời điểm {begin}, và trước đó trùng với mô hình đã khớp.</translation>
    </message>
    <message>
      <source>The strategies may change the fitted past: the results say what would have happened under each.</source>
      <translation>Các chiến lược có thể thay đổi quá khứ đã khớp: kết quả cho biết điều gì lẽ ra đã xảy ra với mỗi chiến lược.</translation>
    </message>
    <message>
      <source>The strategies were counterfactual: they could change the period that was fitted.</source>
      <translation>Các chiến lược là phản thực: chúng có thể thay đổi giai đoạn đã được khớp.</translation>
    </message>
    <message>
      <source>The strategy “{name}” has no tree, and the others do. Give it one, even with no branches.</source>
      <translation>Chiến lược “{name}” không có cây, còn các chiến lược khác có. Hãy cho nó một cây, dù không có nhánh.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” also changes the start, the cycle or the times of jumps before {time}, when the strategies begin. Give the later jumps an entry of their own, or empty “Changes act from”.</source>
      <translation>Chiến lược “{strategy}” cũng thay đổi thời điểm bắt đầu, chu kỳ hoặc thời điểm các bước nhảy trước {time}, lúc các chiến lược bắt đầu. Hãy tách các bước nhảy sau thành mục riêng, hoặc để trống “Thay đổi có hiệu lực từ”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” also changes the start, the cycle or the times of jumps before {time}, when the strategies begin. Give the later jumps an entry of their own, or remove “from”.</source>
      <translation>Chiến lược “{strategy}” cũng thay đổi thời điểm bắt đầu, chu kỳ hoặc thời điểm các bước nhảy trước {time}, lúc các chiến lược bắt đầu. Hãy tách các bước nhảy sau đó thành một mục riêng, hoặc xóa “from”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” changes “{name}”, but no outcome depends on that.</source>
      <translation>Chiến lược “{strategy}” thay đổi “{name}”, nhưng không kết quả nào phụ thuộc vào nó.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” changes “{name}”, which acts only before the strategies begin, at {time}, so it would change nothing. To ask what would have happened, choose “Had the past differed” under “The question”.</source>
      <translation>Chiến lược “{strategy}” thay đổi “{name}”, vốn chỉ có tác dụng trước khi các chiến lược bắt đầu, tại {time}, nên sẽ không thay đổi gì. Để hỏi điều gì lẽ ra đã xảy ra, hãy chọn “Nếu quá khứ đã khác” ở “Câu hỏi”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” changes “{name}”, which acts only before the strategies begin, at {time}, so it would change nothing. To ask what would have happened, remove “from” and set “counterfactual = true”.</source>
      <translation>Chiến lược “{strategy}” thay đổi “{name}”, vốn chỉ có tác dụng trước khi các chiến lược bắt đầu, tại {time}, nên sẽ không thay đổi gì. Để hỏi điều gì lẽ ra đã xảy ra, hãy xóa “from” và đặt “counterfactual = true”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” moves something from {old} to {new}, but the strategies begin only at {time}, and what it would change before then is left out. To ask what would have happened, choose “Had the past differed” under “The question”.</source>
      <translation>Chiến lược “{strategy}” dời một mốc từ {old} sang {new}, nhưng các chiến lược chỉ bắt đầu tại {time}, và những gì nó thay đổi trước đó bị bỏ qua. Để hỏi điều gì lẽ ra đã xảy ra, hãy chọn “Nếu quá khứ đã khác” ở “Câu hỏi”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” moves something from {old} to {new}, but the strategies begin only at {time}, and what it would change before then is left out. To ask what would have happened, remove “from” and set “counterfactual = true”.</source>
      <translation>Chiến lược “{strategy}” dời một mốc từ {old} sang {new}, nhưng các chiến lược chỉ bắt đầu tại {time}, và những gì nó thay đổi trước đó bị bỏ qua. Để hỏi điều gì lẽ ra đã xảy ra, hãy xóa “from” và đặt “counterfactual = true”.</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” would change the target “{target}”, which the model was calibrated to. To ask what would have happened, set “counterfactual = true”. If the strategies act on other people than the targets describe, set “new_cohort = true”. {later}</source>
      <translation>Chiến lược “{strategy}” sẽ làm thay đổi mục tiêu “{target}” mà mô hình đã được hiệu chỉnh theo. Để hỏi điều gì lẽ ra đã xảy ra, hãy đặt “counterfactual = true”. Nếu các chiến lược áp dụng cho người khác với mục tiêu, hãy đặt “new_cohort = true”. {later}</translation>
    </message>
    <message>
      <source>The strategy “{strategy}” would change the target “{target}”, which the model was calibrated to. Under “The question”, choose “Had the past differed” or “For other people than the targets describe”. {later}</source>
      <translation>Chiến lược “{strategy}” sẽ làm thay đổi mục tiêu “{target}” mà mô hình đã được hiệu chỉnh theo. Ở “Câu hỏi”, hãy chọn “Nếu quá khứ đã khác” hoặc “Cho những người khác với người mà mục tiêu mô tả”. {later}</translation>
    </message>
    <message>
      <source>The survival was read as percentages.</source>
      <translation>Tỷ lệ sống được đọc là phần trăm.</translation>
    </message>
    <message>
      <source>The table is said to have been made on {made}, which is before this row’s period begins.</source>
      <translation>Bảng được khai là lập vào {made}, tức là trước khi khoảng thời gian của hàng này bắt đầu.</translation>
    </message>
    <message>
      <source>The table of the numbers that are printed beneath the curve.</source>
      <translation>Bảng các số in bên dưới đường.</translation>
    </message>
    <message>
      <source>The table “{name}” has {rows:,} rows and {columns:,} columns, which is more than a worksheet holds. Export CSV files instead.</source>
      <translation>Bảng “{name}” có {rows:,} hàng và {columns:,} cột, vượt sức chứa của một trang tính. Hãy xuất tệp CSV.</translation>
    </message>
    <message>
      <source>The table “{table}” has a column called “{name}”. Choose another name.</source>
      <translation>Bảng “{table}” có cột tên “{name}”. Hãy chọn tên khác.</translation>
    </message>
    <message>
      <source>The table “{table}” has no column called “{name}”. {hint}</source>
      <translation>Bảng “{table}” không có cột tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>The table “{table}” has no rows.</source>
      <translation>Bảng “{table}” không có hàng nào.</translation>
    </message>
    <message>
      <source>The table “{table}” lists additional doses, which this jump would leave out. To give them, repeat it every “{every}” until “{until}”.</source>
      <translation>Bảng “{table}” có các liều bổ sung mà bước nhảy này sẽ bỏ sót. Để cho các liều đó, hãy lặp lại mỗi “{every}” đến “{until}”.</translation>
    </message>
    <message>
      <source>The table “{table}” lists additional doses, which this jump would leave out. To give them, set every = "{every}" and until = "{until}".</source>
      <translation>Bảng “{table}” có các liều bổ sung mà bước nhảy này sẽ bỏ sót. Để thêm chúng, hãy đặt every = "{every}" và until = "{until}".</translation>
    </message>
    <message>
      <source>The table “{table}” needs a row and a column of numbers for each “{column}”: {labels}.</source>
      <translation>Bảng “{table}” cần một hàng và một cột số cho mỗi “{column}”: {labels}.</translation>
    </message>
    <message>
      <source>The tables {tables} all have a column “{name}”. Choose the table that is meant.</source>
      <translation>Các bảng {tables} đều có cột “{name}”. Hãy chọn bảng cần dùng.</translation>
    </message>
    <message>
      <source>The tables {tables} all have a column “{name}”. Say which is meant with “data”.</source>
      <translation>Các bảng {tables} đều có cột “{name}”. Hãy chỉ rõ bảng nào bằng “data”.</translation>
    </message>
    <message>
      <source>The tails of a beta_binomial distribution are available only when n is written as a number, up to {limit}.</source>
      <translation>Chỉ tính được đuôi của phân phối beta_binomial khi n được viết là một số, tối đa {limit}.</translation>
    </message>
    <message>
      <source>The target whose curve is the share alive without progression.</source>
      <translation>Mục tiêu có đường cong là tỷ lệ còn sống mà bệnh không tiến triển.</translation>
    </message>
    <message>
      <source>The target whose curve is the share still alive.</source>
      <translation>Mục tiêu có đường cong là tỷ lệ còn sống.</translation>
    </message>
    <message>
      <source>The target “{name}” gives only a log-likelihood, so no data can be simulated from it.</source>
      <translation>Mục tiêu “{name}” chỉ cho log hợp lý, nên không mô phỏng được dữ liệu từ nó.</translation>
    </message>
    <message>
      <source>The target “{target}” is exact, but it is not a whole number that the states alone decide, so no particle could ever match it. Give it a distribution. Without one, only ABC can fit it, and nothing can be forecast.</source>
      <translation>Mục tiêu “{target}” là chính xác, nhưng không phải số nguyên chỉ do các trạng thái quyết định, nên không hạt nào có thể khớp với nó. Hãy gán cho nó một phân phối. Nếu không, chỉ ABC khớp được nó, và không thể dự báo gì.</translation>
    </message>
    <message>
      <source>The targets now depend on “{name}”, which the run did not estimate. Run the calibration again.</source>
      <translation>Các mục tiêu nay phụ thuộc “{name}”, mà lần chạy không ước lượng. Hãy hiệu chỉnh lại.</translation>
    </message>
    <message>
      <source>The targets or their data have changed since the run. Run the calibration again.</source>
      <translation>Các mục tiêu hoặc dữ liệu của chúng đã thay đổi từ lần chạy. Hãy hiệu chỉnh lại.</translation>
    </message>
    <message>
      <source>The targets read the model at no time, so say until when the curves go on.</source>
      <translation>Các mục tiêu không đọc mô hình ở thời điểm nào, nên hãy cho biết các đường cong kéo dài đến khi nào.</translation>
    </message>
    <message>
      <source>The targets’ values</source>
      <translation>Giá trị của các mục tiêu</translation>
    </message>
    <message>
      <source>The target’s family is written in a way that cannot be changed for you. Edit its formula.</source>
      <translation>Họ của mục tiêu được viết theo cách không thể tự đổi. Hãy sửa công thức của nó.</translation>
    </message>
    <message>
      <source>The text is read in the encoding {encoding}.</source>
      <translation>Văn bản được đọc theo bảng mã {encoding}.</translation>
    </message>
    <message>
      <source>The threshold cannot be negative.</source>
      <translation>Ngưỡng không thể âm.</translation>
    </message>
    <message>
      <source>The time at which each row came under observation.</source>
      <translation>Thời điểm mỗi hàng bắt đầu được quan sát.</translation>
    </message>
    <message>
      <source>The time at which the model is read must not depend on a parameter. To shift the model in time, make its “Start” a parameter.</source>
      <translation>Thời điểm đọc mô hình không được phụ thuộc tham số. Để dịch mô hình theo thời gian, hãy đặt “Bắt đầu” là một tham số.</translation>
    </message>
    <message>
      <source>The time at which the model is read must not depend on a parameter. To shift the model in time, make its “start” a parameter.</source>
      <translation>Thời điểm đọc mô hình không được phụ thuộc tham số. Để dịch mô hình theo thời gian, hãy đặt “start” là tham số.</translation>
    </message>
    <message>
      <source>The time between a walk's knots must be above 0.</source>
      <translation>Khoảng thời gian giữa các nút của bước ngẫu nhiên phải lớn hơn 0.</translation>
    </message>
    <message>
      <source>The time between changes of R</source>
      <translation>Thời gian giữa các lần R thay đổi</translation>
    </message>
    <message>
      <source>The time between points must be above 0.</source>
      <translation>Khoảng thời gian giữa các điểm phải lớn hơn 0.</translation>
    </message>
    <message>
      <source>The time between the knots of the random walk that log R(t) follows.</source>
      <translation>Thời gian giữa các nút của bước ngẫu nhiên mà log R(t) tuân theo.</translation>
    </message>
    <message>
      <source>The time in which half of the remaining decline happens.</source>
      <translation>Thời gian để một nửa phần giảm còn lại diễn ra.</translation>
    </message>
    <message>
      <source>The time is “{column}”</source>
      <translation>Thời gian là “{column}”</translation>
    </message>
    <message>
      <source>The time limit is a number of seconds above 0.</source>
      <translation>Giới hạn thời gian là số giây lớn hơn 0.</translation>
    </message>
    <message>
      <source>The time of a jump may be a column plus parameters, as in “time + lag”, but no more.</source>
      <translation>Thời điểm của bước nhảy chỉ có thể là một cột cộng các tham số, như “time + lag”.</translation>
    </message>
    <message>
      <source>The time of entry, {entry:g}, is after the observed time, {time:g}.</source>
      <translation>Thời điểm vào, {entry:g}, đứng sau thời điểm quan sát, {time:g}.</translation>
    </message>
    <message>
      <source>The time of the starting amounts: a number, a date or a parameter.</source>
      <translation>Thời điểm của các lượng ban đầu: một số, một ngày hoặc một tham số.</translation>
    </message>
    <message>
      <source>The time that the curves and the restricted means run to.</source>
      <translation>Thời điểm mà các đường cong và trung bình giới hạn kéo dài tới.</translation>
    </message>
    <message>
      <source>The time {time:g} is before the model's start, {start:g}.</source>
      <translation>Thời điểm {time:g} đứng trước lúc mô hình bắt đầu, {start:g}.</translation>
    </message>
    <message>
      <source>The time {time:g} is not a whole number of steps of {step:g} from the start, {start:g}.</source>
      <translation>Thời điểm {time:g} không cách một số nguyên bước dài {step:g} kể từ lúc bắt đầu, {start:g}.</translation>
    </message>
    <message>
      <source>The time, as the model counts it, at which counting stops.</source>
      <translation>Thời điểm ngừng tính, theo thời gian của mô hình.</translation>
    </message>
    <message>
      <source>The times in {names} were modelled by a natural cubic spline in log time for the {scale} (Royston and Parmar 2002; inner knots: {knots}), which was not allowed to fall.</source>
      <translation>Thời gian trong {names} được mô hình hóa bằng spline bậc ba tự nhiên theo log thời gian cho {scale} (Royston và Parmar 2002; nút trong: {knots}), không được phép giảm.</translation>
    </message>
    <message>
      <source>The times in “{column}” are unevenly spaced. Say whether a row counts only its own period, or all since the row before.</source>
      <translation>Các thời điểm trong “{column}” cách nhau không đều. Hãy cho biết mỗi hàng chỉ đếm kỳ của riêng nó, hay tất cả kể từ hàng trước.</translation>
    </message>
    <message>
      <source>The times that are drawn.</source>
      <translation>Các thời điểm được vẽ.</translation>
    </message>
    <message>
      <source>The tree’s costs and effects are for one person, and the states hold {count:,.6g}. Let the leaves go on in states, or make the initial values add up to 1 and give the people as the population.</source>
      <translation>Chi phí và hiệu quả của cây là cho một người, còn các trạng thái chứa {count:,.6g}. Hãy cho các lá đi tiếp vào trạng thái, hoặc đặt các giá trị ban đầu có tổng bằng 1 và nhập số người làm dân số.</translation>
    </message>
    <message>
      <source>The true value of {name}, {value:g}, is outside its range, from {lower:g} to {upper:g}.</source>
      <translation>Giá trị thật của {name}, {value:g}, nằm ngoài phạm vi của nó, từ {lower:g} đến {upper:g}.</translation>
    </message>
    <message>
      <source>The true value of “{name}” must be a number, such as 0.25.</source>
      <translation>Giá trị thật của “{name}” phải là một số, như 0.25.</translation>
    </message>
    <message>
      <source>The true values break a constraint, or the prior gives them no probability.</source>
      <translation>Các giá trị thật vi phạm ràng buộc, hoặc có xác suất tiên nghiệm bằng 0.</translation>
    </message>
    <message>
      <source>The uncertainty about the optimiser’s estimate could not be sampled reliably. Give each parameter a prior, since the data may not bound it, and calibrate with the Automatic method.</source>
      <translation>Không thể lấy mẫu đáng tin cậy cho độ bất định quanh ước lượng của bộ tối ưu. Hãy cho mỗi tham số một tiên nghiệm, vì dữ liệu có thể không chặn được nó, rồi hiệu chỉnh bằng phương pháp Tự động.</translation>
    </message>
    <message>
      <source>The unsaved work in {folder} is damaged, and cannot be recovered.</source>
      <translation>Phần việc chưa lưu trong {folder} bị hỏng và không khôi phục được.</translation>
    </message>
    <message>
      <source>The value from the time of the step.</source>
      <translation>Giá trị kể từ thời điểm đổi bậc.</translation>
    </message>
    <message>
      <source>The value is that of the base case. Low and high are those of the sensitivity analyses: as given or, for an input with a distribution, the ends of its 95% interval.</source>
      <translation>Giá trị là của trường hợp cơ sở. Thấp và cao là của phân tích độ nhạy: như đã cho, hoặc hai đầu khoảng 95% nếu đầu vào có phân phối.</translation>
    </message>
    <message>
      <source>The value of information</source>
      <translation>Giá trị của thông tin</translation>
    </message>
    <message>
      <source>The value of knowing each parameter</source>
      <translation>Giá trị của việc biết từng tham số</translation>
    </message>
    <message>
      <source>The value of perfect information on groups of parameters</source>
      <translation>Giá trị của thông tin hoàn hảo về các nhóm tham số</translation>
    </message>
    <message>
      <source>The value of sample information</source>
      <translation>Giá trị của thông tin mẫu</translation>
    </message>
    <message>
      <source>The value of studies by their size</source>
      <translation>Giá trị của các nghiên cứu theo cỡ mẫu</translation>
    </message>
    <message>
      <source>The value of time_in.</source>
      <translation>Giá trị của time_in.</translation>
    </message>
    <message>
      <source>The value that cells such as BLQ lie below.</source>
      <translation>Giá trị mà các ô như BLQ nằm dưới.</translation>
    </message>
    <message>
      <source>The value that simulated data were made from, which plots mark.</source>
      <translation>Giá trị đã dùng để tạo dữ liệu mô phỏng, được đánh dấu trên biểu đồ.</translation>
    </message>
    <message>
      <source>The value whose probability is modelled.</source>
      <translation>Giá trị có xác suất được mô hình hóa.</translation>
    </message>
    <message>
      <source>The values are per {per:g}</source>
      <translation>Các giá trị tính trên {per:g}</translation>
    </message>
    <message>
      <source>The values of the base case break a constraint. Give the inputs values that meet it.</source>
      <translation>Các giá trị của trường hợp cơ sở vi phạm một ràng buộc. Hãy cho đầu vào giá trị thỏa mãn nó.</translation>
    </message>
    <message>
      <source>The values of “{column}” are too far apart to show a wave with a period of {period:g}.</source>
      <translation>Các giá trị của “{column}” cách nhau quá xa để thể hiện sóng có chu kỳ {period:g}.</translation>
    </message>
    <message>
      <source>The values shown are the last that were reached. They have no standard errors.</source>
      <translation>Các giá trị hiển thị là giá trị đạt được sau cùng. Chúng không có sai số chuẩn.</translation>
    </message>
    <message>
      <source>The verdict on the calibration is {grade}, and the decision is no more reliable than that.</source>
      <translation>Kết luận về phép hiệu chỉnh là {grade}, và quyết định không đáng tin hơn thế.</translation>
    </message>
    <message>
      <source>The verdict on the calibration is {grade}, and these results are no more reliable than that.</source>
      <translation>Kết luận về phép hiệu chỉnh là {grade}, và các kết quả này không đáng tin hơn thế.</translation>
    </message>
    <message>
      <source>The verdict on the calibration: {grade}</source>
      <translation>Kết luận về phép hiệu chỉnh: {grade}</translation>
    </message>
    <message>
      <source>The walk ends at {until}, before it begins at {begins}.</source>
      <translation>Bước ngẫu nhiên kết thúc tại {until}, trước khi bắt đầu tại {begins}.</translation>
    </message>
    <message>
      <source>The walk “{name}” is read at {at:g}, but it ends at {edge:g}. Give it a later last knot, on the tab “Equations”.</source>
      <translation>Bước ngẫu nhiên “{name}” được đọc tại {at:g}, nhưng kết thúc tại {edge:g}. Hãy đặt nút cuối muộn hơn, ở thẻ “Phương trình”.</translation>
    </message>
    <message>
      <source>The walk “{name}” is read at {at:g}, but it ends at {edge:g}. Give it a later “until”.</source>
      <translation>Bước ngẫu nhiên “{name}” được đọc tại {at:g}, nhưng kết thúc tại {edge:g}. Hãy đặt “until” muộn hơn.</translation>
    </message>
    <message>
      <source>The wave’s height a quarter of a period later.</source>
      <translation>Độ cao của sóng sau đó một phần tư chu kỳ.</translation>
    </message>
    <message>
      <source>The wave’s height at time 0.</source>
      <translation>Độ cao của sóng tại thời điểm 0.</translation>
    </message>
    <message>
      <source>The whole tree</source>
      <translation>Toàn bộ cây</translation>
    </message>
    <message>
      <source>The worker {worker} does not have Calibrant {version}. Install it there.</source>
      <translation>Máy {worker} không có Calibrant {version}. Hãy cài đặt trên máy đó.</translation>
    </message>
    <message>
      <source>The year of the survey</source>
      <translation>Năm điều tra</translation>
    </message>
    <message>
      <source>The years run from {first} to {last}</source>
      <translation>Các năm từ {first} đến {last}</translation>
    </message>
    <message>
      <source>The youngest age to fit</source>
      <translation>Tuổi nhỏ nhất cần khớp</translation>
    </message>
    <message>
      <source>The {count:,} columns from “{first}” to “{last}” are read as rows, with “{time}” and “{value}”.</source>
      <translation>{count:,} cột từ “{first}” đến “{last}” được đọc thành hàng, với “{time}” và “{value}”.</translation>
    </message>
    <message>
      <source>The {draws:,} weighted draws are worth only {ess:,.0f} independent ones, and the heaviest holds {largest:.1%} of the weight. At least {needed} are needed.</source>
      <translation>{draws:,} mẫu có trọng số chỉ tương đương {ess:,.0f} mẫu độc lập, và mẫu nặng nhất chiếm {largest:.1%} trọng số. Cần ít nhất {needed}.</translation>
    </message>
    <message>
      <source>The {draws:,} weighted draws are worth {ess:,.0f} independent ones.</source>
      <translation>{draws:,} mẫu có trọng số tương đương {ess:,.0f} mẫu độc lập.</translation>
    </message>
    <message>
      <source>The {draws:,} weighted draws had an effective sample size of {ess:,.0f}, and were resampled to {rows:,}.</source>
      <translation>{draws:,} mẫu có trọng số có cỡ mẫu hiệu dụng {ess:,.0f}, và được tái chọn thành {rows:,} mẫu.</translation>
    </message>
    <message>
      <source>The {height}</source>
      <translation>Đồ thị {height}</translation>
    </message>
    <message>
      <source>The {objective} was maximised by {algorithm}, with random seed {seed} and {runs:,} model evaluations.</source>
      <translation>Chúng tôi cực đại hóa {objective} bằng {algorithm}, với hạt giống ngẫu nhiên {seed} và {runs:,} lượt tính mô hình.</translation>
    </message>
    <message>
      <source>Their year is in</source>
      <translation>Năm của chúng nằm ở</translation>
    </message>
    <message>
      <source>Theophylline in twelve people</source>
      <translation>Theophylline ở mười hai người</translation>
    </message>
    <message>
      <source>There are few parameters and each has a prior, so IMIS was used.</source>
      <translation>Có ít tham số và tham số nào cũng có tiên nghiệm, nên đã dùng IMIS.</translation>
    </message>
    <message>
      <source>There are no net benefits, since the decision does not give these: {names}.</source>
      <translation>Không có lợi ích ròng, vì quyết định còn thiếu: {names}.</translation>
    </message>
    <message>
      <source>There are no new rows with a prediction.</source>
      <translation>Không có hàng mới nào có dự đoán.</translation>
    </message>
    <message>
      <source>There are no results yet. Choose a method and press Run.</source>
      <translation>Chưa có kết quả. Hãy chọn phương pháp rồi nhấn Chạy.</translation>
    </message>
    <message>
      <source>There are too many groups to show here.</source>
      <translation>Có quá nhiều nhóm để hiển thị ở đây.</translation>
    </message>
    <message>
      <source>There are {count:,} {things}; the limit is {limit:,}.</source>
      <translation>Có {count:,} {things}; giới hạn là {limit:,}.</translation>
    </message>
    <message>
      <source>There are {count} numbers, for a budget of {years} years.</source>
      <translation>Có {count} số, cho ngân sách {years} năm.</translation>
    </message>
    <message>
      <source>There is a trajectory for each “{column}”, but nothing here says which one is meant.</source>
      <translation>Mỗi “{column}” có một quỹ đạo, nhưng ở đây không chỉ rõ quỹ đạo nào.</translation>
    </message>
    <message>
      <source>There is an arrow {arrow} already. Add to its rate instead.</source>
      <translation>Đã có mũi tên {arrow}. Hãy cộng thêm vào tốc độ của nó.</translation>
    </message>
    <message>
      <source>There is no column “{name}”. {hint}</source>
      <translation>Không có cột “{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no date {text}. Write dates as year-month-day.</source>
      <translation>Không có ngày {text}. Hãy viết ngày theo dạng năm-tháng-ngày.</translation>
    </message>
    <message>
      <source>There is no distribution called “{name}”. {hint}</source>
      <translation>Không có phân phối tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no file “{file}” in {folder}. {hint}</source>
      <translation>Không có tệp “{file}” trong {folder}. {hint}</translation>
    </message>
    <message>
      <source>There is no file “{name}” in {folder}.</source>
      <translation>Không có tệp “{name}” trong {folder}.</translation>
    </message>
    <message>
      <source>There is no function called “{name}”. {hint}</source>
      <translation>Không có hàm tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no method called “{name}”. {hint}</source>
      <translation>Không có phương pháp tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no parameter called “{name}”. {hint}</source>
      <translation>Không có tham số tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no setting called “{name}” here. {hint}</source>
      <translation>Ở đây không có thiết lập tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no strategy called “{name}”. {hint}</source>
      <translation>Không có chiến lược tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no survival family called “{name}”. {hint}</source>
      <translation>Không có họ phân phối sống còn tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no table called “{name}” on the page “Data”. {hint}</source>
      <translation>Trang “Dữ liệu” không có bảng nào tên là “{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no table called “{name}” under [data]. {hint}</source>
      <translation>Không có bảng tên “{name}” trong [data]. {hint}</translation>
    </message>
    <message>
      <source>There is no target called “{name}” to give a level for. {hint}</source>
      <translation>Không có mục tiêu nào tên là “{name}” để đặt ngưỡng. {hint}</translation>
    </message>
    <message>
      <source>There is no target called “{name}”. {hint}</source>
      <translation>Không có mục tiêu tên “{name}”. {hint}</translation>
    </message>
    <message>
      <source>There is no time “t” here. Put it in an equation, and read that at a time, as in “rate(10)”.</source>
      <translation>Ở đây không có thời gian “t”. Hãy đưa vào một phương trình rồi đọc tại một thời điểm, như “rate(10)”.</translation>
    </message>
    <message>
      <source>There is no usable expected information here, so standard errors are from the observed information.</source>
      <translation>Ở đây không có thông tin kỳ vọng dùng được, nên sai số chuẩn tính từ thông tin quan sát.</translation>
    </message>
    <message>
      <source>There is not enough memory for this. Close other programs, or ask for fewer draws.</source>
      <translation>Không đủ bộ nhớ. Hãy đóng các chương trình khác, hoặc yêu cầu ít mẫu hơn.</translation>
    </message>
    <message>
      <source>There is nothing to estimate yet. Build a model, or add a parameter.</source>
      <translation>Chưa có gì để ước lượng. Hãy dựng mô hình, hoặc thêm tham số.</translation>
    </message>
    <message>
      <source>There is nothing to fit: this project has no target in use. Add one on the page “Targets”.</source>
      <translation>Không có gì để khớp: dự án không có mục tiêu nào đang dùng. Hãy thêm ở trang “Mục tiêu”.</translation>
    </message>
    <message>
      <source>There is nothing to fit: this project has no target in use. Add one under [[targets]].</source>
      <translation>Không có gì để khớp: dự án không có mục tiêu nào đang dùng. Hãy thêm một mục trong [[targets]].</translation>
    </message>
    <message>
      <source>There is nothing to paste. Copy the cells in your spreadsheet, with their column names.</source>
      <translation>Không có gì để dán. Hãy chép các ô trong bảng tính, kèm tên cột.</translation>
    </message>
    <message>
      <source>There were too few simulations to learn summaries from. Over so many rows, the closest ones are those with the least noise.</source>
      <translation>Có quá ít mô phỏng để học các thống kê tóm tắt. Với nhiều hàng như vậy, các mô phỏng gần nhất là những cái ít nhiễu nhất.</translation>
    </message>
    <message>
      <source>There were too few simulations to settle the summaries.</source>
      <translation>Có quá ít mô phỏng để ổn định các thống kê tóm tắt.</translation>
    </message>
    <message>
      <source>These are defined in terms of each other: {names}.</source>
      <translation>Các mục này được định nghĩa vòng qua nhau: {names}.</translation>
    </message>
    <message>
      <source>These are fresh simulations with the fitted parameters. They show what could have happened, and not the course that the data took.</source>
      <translation>Đây là các mô phỏng mới với tham số đã khớp. Chúng cho thấy điều có thể đã xảy ra, chứ không phải diễn biến của dữ liệu.</translation>
    </message>
    <message>
      <source>These arguments do not describe a {name} distribution. Write {forms}.</source>
      <translation>Các đối số này không mô tả một phân phối {name}. Hãy viết {forms}.</translation>
    </message>
    <message>
      <source>These arguments do not fit. Write {usage}.</source>
      <translation>Các đối số này không phù hợp. Hãy viết {usage}.</translation>
    </message>
    <message>
      <source>These arguments do not give a {name} distribution. Check their order and their signs.</source>
      <translation>Các đối số này không cho phân phối {name}. Hãy kiểm tra thứ tự và dấu.</translation>
    </message>
    <message>
      <source>These draws were made under another prior for {names}, and reweighted.</source>
      <translation>Các mẫu này được rút dưới tiên nghiệm khác cho {names}, rồi gán lại trọng số.</translation>
    </message>
    <message>
      <source>These files may hold passwords or keys, and are never copied with the simulator: {names}.</source>
      <translation>Các tệp này có thể chứa mật khẩu hoặc khóa, và không bao giờ được sao chép cùng trình mô phỏng: {names}.</translation>
    </message>
    <message>
      <source>These probabilities were for a cycle of {old}, and now apply to each cycle of {new}: {arrows}.</source>
      <translation>Các xác suất này vốn dành cho chu kỳ dài {old}, nay áp dụng cho mỗi chu kỳ dài {new}: {arrows}.</translation>
    </message>
    <message>
      <source>These read the random states, and so are not in the summary: {names}. Evaluate each as an expression, which follows the data.</source>
      <translation>Các phương trình này đọc các trạng thái ngẫu nhiên nên không có trong bảng tóm tắt: {names}. Hãy tính từng phương trình như một biểu thức, khi đó nó sẽ theo dữ liệu.</translation>
    </message>
    <message>
      <source>These rows are for more than one “{column}”, and all would act on one trajectory. Choose it under “A run for each”. If the column means something else, rename it.</source>
      <translation>Các hàng này thuộc về nhiều “{column}”, nhưng tất cả sẽ tác động lên một quỹ đạo. Hãy chọn nó ở “Chạy riêng cho mỗi”. Nếu cột có nghĩa khác, hãy đổi tên cột.</translation>
    </message>
    <message>
      <source>These rows are for more than one “{column}”, and all would act on one trajectory. Set by = "{column}" under [dynamics]. If the column means something else, rename it.</source>
      <translation>Các hàng này thuộc về nhiều “{column}”, nhưng tất cả sẽ tác động lên một quỹ đạo. Hãy đặt by = "{column}" trong [dynamics]. Nếu cột có nghĩa khác, hãy đổi tên nó.</translation>
    </message>
    <message>
      <source>These runs of the simulator could not be stored, so a later run will repeat them.</source>
      <translation>Không lưu được các lượt mô phỏng này, nên lần chạy sau sẽ phải lặp lại.</translation>
    </message>
    <message>
      <source>These tables have changed: {names}.</source>
      <translation>Các bảng đã thay đổi: {names}.</translation>
    </message>
    <message>
      <source>These two are for</source>
      <translation>Hai khoản này tính cho</translation>
    </message>
    <message>
      <source>These values break the constraint “{constraint}”.</source>
      <translation>Các giá trị này vi phạm ràng buộc “{constraint}”.</translation>
    </message>
    <message>
      <source>They act on other people</source>
      <translation>Áp dụng cho người khác</translation>
    </message>
    <message>
      <source>They share the periods, and do not mix.</source>
      <translation>Chúng có chung các thời kỳ, và không tiếp xúc với nhau.</translation>
    </message>
    <message>
      <source>They stay in the plots, to show how well the other targets predict them.</source>
      <translation>Chúng vẫn nằm trên biểu đồ, để cho thấy các mục tiêu khác dự báo chúng tốt đến đâu.</translation>
    </message>
    <message>
      <source>Thinned</source>
      <translation>Đã tỉa thưa</translation>
    </message>
    <message>
      <source>Thinning saves space, and the ESS below shows what it costs.</source>
      <translation>Tỉa thưa tiết kiệm chỗ, và ESS bên dưới cho thấy cái giá phải trả.</translation>
    </message>
    <message>
      <source>This cannot be negative.</source>
      <translation>Giá trị này không thể âm.</translation>
    </message>
    <message>
      <source>This column holds percentages, so “{text}” is unclear. Type it with its % sign.</source>
      <translation>Cột này chứa phần trăm, nên “{text}” không rõ nghĩa. Hãy nhập kèm dấu %.</translation>
    </message>
    <message>
      <source>This could not be done.</source>
      <translation>Không thực hiện được việc này.</translation>
    </message>
    <message>
      <source>This decides the likelihood.</source>
      <translation>Lựa chọn này quyết định hàm hợp lý.</translation>
    </message>
    <message>
      <source>This dose has a value under “{column}”, which a jump does not read. Write an infusion as a flow, and a steady state as earlier doses. If the column means something else, rename it.</source>
      <translation>Liều này có giá trị ở cột “{column}”, mà bước nhảy không đọc. Hãy viết truyền dịch thành một dòng chuyển, và trạng thái ổn định thành các liều trước đó. Nếu cột này có nghĩa khác, hãy đổi tên nó.</translation>
    </message>
    <message>
      <source>This draws from the prior, but there is none for {names}. Give each a prior, or use MCMC.</source>
      <translation>Việc này rút mẫu từ tiên nghiệm, nhưng {names} chưa có. Hãy cho mỗi tham số một tiên nghiệm, hoặc dùng MCMC.</translation>
    </message>
    <message>
      <source>This expression has no finite value for {missing:,} of the {draws:,} draws, so it has no summary.</source>
      <translation>Biểu thức này không có giá trị hữu hạn ở {missing:,} trong {draws:,} mẫu, nên không có tóm tắt.</translation>
    </message>
    <message>
      <source>This expression is longer than {limit:,} characters. Split it into equations.</source>
      <translation>Biểu thức này dài hơn {limit:,} ký tự. Hãy tách thành các phương trình.</translation>
    </message>
    <message>
      <source>This expression is nested more than {limit} deep. Split it into equations.</source>
      <translation>Biểu thức này lồng sâu hơn {limit} tầng. Hãy tách thành các phương trình.</translation>
    </message>
    <message>
      <source>This fit has no standard errors, so no parameter sets can be drawn from it. See its verdict, or run a sampler.</source>
      <translation>Phép khớp này không có sai số chuẩn, nên không rút được bộ tham số nào. Hãy xem kết luận, hoặc chạy bộ lấy mẫu.</translation>
    </message>
    <message>
      <source>This gives {value:g}, where 1 (true) or 0 (false) is needed. Write a comparison, as in “status == 2”.</source>
      <translation>Kết quả là {value:g}, trong khi cần 1 (đúng) hoặc 0 (sai). Hãy viết phép so sánh, như “status == 2”.</translation>
    </message>
    <message>
      <source>This is a run's own copy of its project, which must stay as it is. Save under another name.</source>
      <translation>Đây là bản sao dự án của một lần chạy và phải được giữ nguyên. Hãy lưu với tên khác.</translation>
    </message>
    <message>
      <source>This is drawn from the simulator’s runs, once there are some.</source>
      <translation>Hình này được vẽ từ các lượt mô phỏng, khi đã có.</translation>
    </message>
    <message>
      <source>This is empty. Type a number or an expression.</source>
      <translation>Ô này trống. Hãy nhập một số hoặc biểu thức.</translation>
    </message>
    <message>
      <source>This is not a finite number.</source>
      <translation>Đây không phải số hữu hạn.</translation>
    </message>
    <message>
      <source>This is not a maximum: the likelihood rises again along {names}.</source>
      <translation>Đây không phải cực đại: hàm hợp lý lại tăng theo {names}.</translation>
    </message>
    <message>
      <source>This is only a local optimum, of height {here:.6g}. Another start reached {there:.6g}, at {place}.</source>
      <translation>Đây chỉ là tối ưu cục bộ, có độ cao {here:.6g}. Một điểm xuất phát khác đạt {there:.6g}, tại {place}.</translation>
    </message>
    <message>
      <source>This is the best of {count:,} sets that were tried, and not an optimum. An optimiser or a sampler can take it from here.</source>
      <translation>Đây là bộ tốt nhất trong {count:,} bộ đã thử, chưa phải điểm tối ưu. Thuật toán tối ưu hoặc bộ lấy mẫu có thể đi tiếp từ đây.</translation>
    </message>
    <message>
      <source>This is the mode of the posterior, and the priors' curvature is part of the information.</source>
      <translation>Đây là mode của hậu nghiệm, và độ cong của các tiên nghiệm được tính vào thông tin.</translation>
    </message>
    <message>
      <source>This line cannot be read: {text}
{advice}</source>
      <translation>Không đọc được dòng này: {text}
{advice}</translation>
    </message>
    <message>
      <source>This method takes one step at a time, so it ran on this machine and not on the cluster.</source>
      <translation>Phương pháp này đi từng bước một, nên chạy trên máy này chứ không trên cụm máy.</translation>
    </message>
    <message>
      <source>This model can be fitted with no such loss, so use ABC here only to learn about it.</source>
      <translation>Mô hình này có thể được khớp mà không mất mát như vậy, nên ở đây chỉ dùng ABC để học về nó.</translation>
    </message>
    <message>
      <source>This model can be simulated, but has no likelihood that can be computed exactly.</source>
      <translation>Mô hình này mô phỏng được, nhưng không có hàm hợp lý tính được chính xác.</translation>
    </message>
    <message>
      <source>This model has no likelihood, because it has an exact target or dynamics that no filter can serve, so {method} cannot fit it. Use abc-smc.</source>
      <translation>Mô hình này không có hàm hợp lý, vì có mục tiêu chính xác hoặc động lực mà bộ lọc không xử lý được, nên {method} không khớp được nó. Hãy dùng abc-smc.</translation>
    </message>
    <message>
      <source>This model has no observations to plot.</source>
      <translation>Mô hình này không có quan sát để vẽ.</translation>
    </message>
    <message>
      <source>This model has no observations to simulate.</source>
      <translation>Mô hình này không có quan sát để mô phỏng.</translation>
    </message>
    <message>
      <source>This model has no residuals to plot.</source>
      <translation>Mô hình này không có phần dư để vẽ.</translation>
    </message>
    <message>
      <source>This model, with the derivatives that the method needs, comes to {count:,} operations; the limit is {limit:,}. Use fewer states or strata, or a method without derivatives, such as imis.</source>
      <translation>Mô hình này, cùng các đạo hàm mà phương pháp cần, lên đến {count:,} phép tính; giới hạn là {limit:,}. Hãy dùng ít trạng thái hoặc tầng hơn, hoặc phương pháp không cần đạo hàm như imis.</translation>
    </message>
    <message>
      <source>This must not depend on a parameter.</source>
      <translation>Giá trị này không được phụ thuộc tham số.</translation>
    </message>
    <message>
      <source>This needs a table: choose one under “Data”.</source>
      <translation>Cần có một bảng: hãy chọn ở “Dữ liệu”.</translation>
    </message>
    <message>
      <source>This needs costs, effects and a threshold.</source>
      <translation>Cần có chi phí, hiệu quả và ngưỡng.</translation>
    </message>
    <message>
      <source>This needs new runs of the simulator, {count:,} to begin with, and it is run only when you ask.</source>
      <translation>Việc này cần chạy thêm trình mô phỏng, trước mắt là {count:,} lượt, và nó chỉ chạy khi bạn yêu cầu.</translation>
    </message>
    <message>
      <source>This needs posterior draws, and this run has none. Run a sampler, such as imis.</source>
      <translation>Việc này cần mẫu hậu nghiệm, mà lần chạy này không có. Hãy chạy bộ lấy mẫu như imis.</translation>
    </message>
    <message>
      <source>This needs posterior draws, and {method} gives a single best fit. Run a sampler, such as imis.</source>
      <translation>Việc này cần mẫu hậu nghiệm, mà {method} chỉ cho một điểm khớp tốt nhất. Hãy chạy bộ lấy mẫu như imis.</translation>
    </message>
    <message>
      <source>This needs strata: choose a column under “Strata”, on the tab “Time and jumps”.</source>
      <translation>Cần có các tầng: hãy chọn một cột ở “Phân tầng”, trong thẻ “Thời gian, bước nhảy”.</translation>
    </message>
    <message>
      <source>This needs strata: set “strata” under [dynamics].</source>
      <translation>Việc này cần phân tầng: hãy đặt “strata” trong [dynamics].</translation>
    </message>
    <message>
      <source>This period ends at {end:g}, before it begins at {begin:g}.</source>
      <translation>Kỳ này kết thúc tại {end:g}, trước khi bắt đầu tại {begin:g}.</translation>
    </message>
    <message>
      <source>This project has dates, so its time is counted in days and not in {unit}.</source>
      <translation>Dự án này có ngày tháng, nên thời gian tính theo ngày chứ không theo {unit}.</translation>
    </message>
    <message>
      <source>This project has format {format}, and this Calibrant reads up to {known}. Update Calibrant.</source>
      <translation>Dự án này có định dạng {format}, còn bản Calibrant này chỉ đọc đến {known}. Hãy cập nhật Calibrant.</translation>
    </message>
    <message>
      <source>This project has no decision yet.</source>
      <translation>Dự án này chưa có quyết định.</translation>
    </message>
    <message>
      <source>This project has no parameters to calibrate. Add one on the page “Priors”.</source>
      <translation>Dự án này không có tham số để hiệu chỉnh. Hãy thêm ở trang “Tiên nghiệm”.</translation>
    </message>
    <message>
      <source>This project has no parameters to calibrate. Add one under [parameters].</source>
      <translation>Dự án này không có tham số để hiệu chỉnh. Hãy thêm một tham số trong [parameters].</translation>
    </message>
    <message>
      <source>This project has no target with times to an event. Choose such a “Kind of data” on the page “Targets”.</source>
      <translation>Dự án này không có mục tiêu về thời gian đến biến cố. Hãy chọn “Loại dữ liệu” như vậy ở trang “Mục tiêu”.</translation>
    </message>
    <message>
      <source>This project has no target with times to an event. Mark one with “event” or “until”.</source>
      <translation>Dự án này không có mục tiêu về thời gian đến biến cố. Hãy đánh dấu một mục tiêu bằng “event” hoặc “until”.</translation>
    </message>
    <message>
      <source>This project has targets to calibrate to. Run “calibrant fit”, and give the run’s folder here.</source>
      <translation>Dự án này có mục tiêu để hiệu chỉnh. Hãy chạy “calibrant fit” và đưa thư mục của lần chạy vào đây.</translation>
    </message>
    <message>
      <source>This project runs a program, which can do anything that you can do on this computer.

{command}

In the folder: {folder}
Its files: {files}

Run it only if you trust where it came from. You will be asked again if it changes.</source>
      <translation>Dự án này chạy một chương trình có thể làm mọi việc bạn làm được trên máy tính này.

{command}

Trong thư mục: {folder}
Các tệp: {files}

Chỉ chạy nếu bạn tin nguồn gốc của nó. Bạn sẽ được hỏi lại nếu nó thay đổi.</translation>
    </message>
    <message>
      <source>This project runs a program: {command}. If you trust it, allow it: on the command line, add --allow-code.</source>
      <translation>Dự án này chạy một chương trình: {command}. Nếu tin tưởng, hãy cho phép: trên dòng lệnh, thêm --allow-code.</translation>
    </message>
    <message>
      <source>This project runs a program: {command}. If you trust it, press “Run” and allow it.</source>
      <translation>Dự án này chạy một chương trình: {command}. Nếu bạn tin nó, hãy nhấn “Chạy” và cho phép.</translation>
    </message>
    <message>
      <source>This row does not say which series it belongs to. Fill in its label, or leave it out with “where”.</source>
      <translation>Hàng này không cho biết nó thuộc dãy nào. Hãy điền nhãn của nó, hoặc bỏ nó bằng “where”.</translation>
    </message>
    <message>
      <source>This row does not say which series it belongs to. Fill in its label, or press “More” and leave it out under “Use the rows where”.</source>
      <translation>Hàng này không cho biết nó thuộc dãy nào. Hãy điền nhãn của nó, hoặc nhấn “Thêm” rồi bỏ nó ở “Dùng các hàng có”.</translation>
    </message>
    <message>
      <source>This row has no value in the column “{column}”.</source>
      <translation>Hàng này không có giá trị trong cột “{column}”.</translation>
    </message>
    <message>
      <source>This row is read at time {time:g}, when a jump changes the state that it reads. Was it measured just before the jump, as a trough is, or just after?</source>
      <translation>Hàng này được đọc tại thời điểm {time:g}, khi một bước nhảy làm thay đổi trạng thái mà nó đọc. Nó được đo ngay trước bước nhảy, như nồng độ đáy, hay ngay sau?</translation>
    </message>
    <message>
      <source>This row is read at time {time:g}, when a jump changes the state that it reads. Was it measured just before the jump, as a trough is, or just after? Set at_jumps = "before" or "after".</source>
      <translation>Hàng này được đọc tại thời điểm {time:g}, khi một bước nhảy làm thay đổi trạng thái mà nó đọc. Nó được đo ngay trước bước nhảy, như nồng độ đáy, hay ngay sau? Hãy đặt at_jumps = "before" hoặc "after".</translation>
    </message>
    <message>
      <source>This row's period begins at {begin}, but another row's lasts until {end}. If the rows are parts of one count, choose one part with “where”, or add them up with “add_up”.</source>
      <translation>Kỳ của hàng này bắt đầu lúc {begin}, nhưng kỳ của một hàng khác kéo dài đến {end}. Nếu các hàng là những phần của một số đếm, hãy chọn một phần bằng “where”, hoặc cộng chúng bằng “add_up”.</translation>
    </message>
    <message>
      <source>This row's period begins at {begin}, but another row's lasts until {end}. If the rows are parts of one count, press “More” and use “Use the rows where” or “Add up rows with the same”.</source>
      <translation>Kỳ của hàng này bắt đầu lúc {begin}, nhưng kỳ của một hàng khác kéo dài đến {end}. Nếu các hàng là các phần của một số đếm, hãy nhấn “Thêm” rồi dùng “Dùng các hàng có” hoặc “Cộng các hàng có cùng”.</translation>
    </message>
    <message>
      <source>This row's period begins at {begin}, but the one before it ended at {end}. Does each row count only its own period, or all since the row before?</source>
      <translation>Kỳ của hàng này bắt đầu lúc {begin}, nhưng kỳ trước đã kết thúc lúc {end}. Mỗi hàng chỉ đếm kỳ của riêng nó, hay tất cả kể từ hàng trước?</translation>
    </message>
    <message>
      <source>This run cannot go on: it was derived from another, or made by another version of Calibrant, or its state.npz is lost. Its results are whole. To take it further, start a new run.</source>
      <translation>Không chạy tiếp được lần chạy này: nó được suy ra từ lần chạy khác, do phiên bản Calibrant khác tạo, hoặc đã mất state.npz. Kết quả vẫn nguyên vẹn. Để đi tiếp, hãy bắt đầu lần chạy mới.</translation>
    </message>
    <message>
      <source>This run ended without an estimate, so there is nothing to analyse.</source>
      <translation>Lần chạy này kết thúc mà không có ước lượng, nên không có gì để phân tích.</translation>
    </message>
    <message>
      <source>This run was saved in format {format} by Calibrant {version}, and this version reads format {known}. Open it with a newer Calibrant.</source>
      <translation>Lần chạy này được lưu ở định dạng {format} bởi Calibrant {version}, còn phiên bản này đọc định dạng {known}. Hãy mở bằng Calibrant mới hơn.</translation>
    </message>
    <message>
      <source>This search was made with another method or other parameters. Start a new run.</source>
      <translation>Lần tìm này dùng phương pháp hoặc tham số khác. Hãy bắt đầu lần chạy mới.</translation>
    </message>
    <message>
      <source>This setting acts only on the costs and utilities of states and flows, and there are none. Remove it, and write it into “Other cost” and “Other effect”.</source>
      <translation>Thiết lập này chỉ tác động lên chi phí và độ thỏa dụng của trạng thái và dòng, mà hiện không có. Hãy xóa nó và đưa vào “Chi phí khác” và “Hiệu quả khác”.</translation>
    </message>
    <message>
      <source>This sum has fewer rows ({count}) than others have ({most}). Does a part with no row count as 0, or was it not reported?</source>
      <translation>Tổng này có ít dòng ({count}) hơn các tổng khác ({most}). Phần không có dòng được tính là 0, hay chưa được báo cáo?</translation>
    </message>
    <message>
      <source>This sum has fewer rows ({count}) than others have ({most}). Does a part with no row count as 0, or was it not reported? Set absent_parts = "zero" or "missing".</source>
      <translation>Tổng này có ít dòng ({count}) hơn các tổng khác ({most}). Phần không có dòng được tính là 0, hay chưa được báo cáo? Hãy đặt absent_parts = "zero" hoặc "missing".</translation>
    </message>
    <message>
      <source>This table could not be read. Correct the file, or say on the right how to read it.</source>
      <translation>Không đọc được bảng này. Hãy sửa tệp, hoặc chọn cách đọc ở bên phải.</translation>
    </message>
    <message>
      <source>This table is the project's own, and is saved with it.</source>
      <translation>Bảng này thuộc dự án và được lưu cùng dự án.</translation>
    </message>
    <message>
      <source>This time is not a finite number.</source>
      <translation>Thời điểm này không phải số hữu hạn.</translation>
    </message>
    <message>
      <source>This work is in format {format}, and this version reads format {known}. Use a newer Calibrant.</source>
      <translation>Phần việc này có định dạng {format}, còn phiên bản này đọc định dạng {known}. Hãy dùng Calibrant mới hơn.</translation>
    </message>
    <message>
      <source>Those beyond 0.8 in size are marked.</source>
      <translation>Các giá trị có độ lớn trên 0.8 được đánh dấu.</translation>
    </message>
    <message>
      <source>Those in “{state}” reach “{next}” with no new contact, so it must be counted as infected too.</source>
      <translation>Những người ở “{state}” đến “{next}” mà không cần tiếp xúc mới, nên trạng thái này cũng phải được tính là nhiễm.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Ngưỡng</translation>
    </message>
    <message>
      <source>Threshold value</source>
      <translation>Giá trị ngưỡng</translation>
    </message>
    <message>
      <source>Threshold values</source>
      <translation>Các giá trị ngưỡng</translation>
    </message>
    <message>
      <source>Threshold, in millions</source>
      <translation>Ngưỡng, triệu</translation>
    </message>
    <message>
      <source>Tick them all, latent ones too, for R(t).</source>
      <translation>Đánh dấu tất cả, kể cả tiềm ẩn, để có R(t).</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Thời gian</translation>
    </message>
    <message>
      <source>Time 0 has moved from {old} to {new}, so a value at that time, such as an intercept, now means something else. To hold it, give the “Date of time 0”.</source>
      <translation>Thời điểm 0 đã dời từ {old} sang {new}, nên một giá trị tại thời điểm đó, như hệ số chặn, nay mang nghĩa khác. Để giữ nguyên, hãy điền “Ngày của thời điểm 0”.</translation>
    </message>
    <message>
      <source>Time 0 has moved from {old} to {new}, so a value at that time, such as an intercept, now means something else. To hold it, set “origin” in the project file.</source>
      <translation>Thời điểm 0 đã dời từ {old} sang {new}, nên một giá trị tại thời điểm đó, như hệ số chặn, nay mang nghĩa khác. Để giữ cố định, hãy đặt “origin” trong tệp dự án.</translation>
    </message>
    <message>
      <source>Time and jumps</source>
      <translation>Thời gian, bước nhảy</translation>
    </message>
    <message>
      <source>Time before and after progression is read off the fitted curves.</source>
      <translation>Thời gian trước và sau tiến triển được đọc từ các đường cong đã khớp.</translation>
    </message>
    <message>
      <source>Time between steps</source>
      <translation>Thời gian giữa các bước</translation>
    </message>
    <message>
      <source>Time between the knots of {name}</source>
      <translation>Khoảng thời gian giữa các nút của {name}</translation>
    </message>
    <message>
      <source>Time in the state</source>
      <translation>Thời gian ở trạng thái</translation>
    </message>
    <message>
      <source>Time is counted in</source>
      <translation>Thời gian tính theo</translation>
    </message>
    <message>
      <source>Time is counted in years.</source>
      <translation>Thời gian tính bằng năm.</translation>
    </message>
    <message>
      <source>Time is counted in {unit}, so a year holds {true:.5g} units and not {given:g}. Empty “Time units a year”, or correct “Time is counted in”.</source>
      <translation>Thời gian tính theo {unit}, nên một năm có {true:.5g} đơn vị chứ không phải {given:g}. Hãy để trống “Đơn vị thời gian mỗi năm”, hoặc sửa “Thời gian tính theo”.</translation>
    </message>
    <message>
      <source>Time is counted in {unit}, so a year holds {true:.5g} units and not {given:g}. Remove “units_per_year”, or correct “time_unit”.</source>
      <translation>Thời gian tính theo {unit}, nên một năm có {true:.5g} đơn vị chứ không phải {given:g}. Hãy xóa “units_per_year” hoặc sửa “time_unit”.</translation>
    </message>
    <message>
      <source>Time is counted in {unit}.</source>
      <translation>Thời gian tính theo {unit}.</translation>
    </message>
    <message>
      <source>Time is taken to be in years, and yet the data have times called “{column}”. Choose their unit under “Time is counted in”.</source>
      <translation>Thời gian được coi là tính bằng năm, nhưng dữ liệu có thời gian tên là “{column}”. Hãy chọn đơn vị của chúng ở “Thời gian tính theo”.</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Thời gian còn lại</translation>
    </message>
    <message>
      <source>Time limit, in seconds</source>
      <translation>Giới hạn thời gian (giây)</translation>
    </message>
    <message>
      <source>Time of change</source>
      <translation>Thời điểm thay đổi</translation>
    </message>
    <message>
      <source>Time of the peak, up to {until}</source>
      <translation>Thời điểm đỉnh, tính đến {until}</translation>
    </message>
    <message>
      <source>Time units a year</source>
      <translation>Đơn vị thời gian mỗi năm</translation>
    </message>
    <message>
      <source>Time was counted in {unit}.</source>
      <translation>Thời gian được tính theo {unit}.</translation>
    </message>
    <message>
      <source>Times from a published curve</source>
      <translation>Thời gian từ đường đã công bố</translation>
    </message>
    <message>
      <source>Times to an event, with censoring: hazard ratios and Kaplan–Meier curves.</source>
      <translation>Thời gian đến biến cố, có kiểm duyệt: tỷ số nguy cơ và đường Kaplan–Meier.</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Tiêu đề</translation>
    </message>
    <message>
      <source>Title of the lesson</source>
      <translation>Tên bài học</translation>
    </message>
    <message>
      <source>Title of the step</source>
      <translation>Tên bước</translation>
    </message>
    <message>
      <source>To compare two values, write “==”.</source>
      <translation>Để so sánh hai giá trị, hãy viết “==”.</translation>
    </message>
    <message>
      <source>To correct for late reports, say which column holds each row’s time.</source>
      <translation>Để hiệu chỉnh báo cáo muộn, hãy cho biết cột nào chứa thời gian của mỗi hàng.</translation>
    </message>
    <message>
      <source>To derive {name}, say which states are infected.</source>
      <translation>Để suy ra {name}, hãy cho biết các trạng thái nào là nhiễm.</translation>
    </message>
    <message>
      <source>To forecast “{target}”, the model needs “{column}” at {time}. Give it a value for the forecast, or add rows to the table that have it and leave the observation empty.</source>
      <translation>Để dự báo “{target}”, mô hình cần “{column}” tại {time}. Hãy cho nó một giá trị trong kỳ dự báo, hoặc thêm vào bảng các hàng có giá trị đó và để trống quan sát.</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>Dung sai</translation>
    </message>
    <message>
      <source>Tolerance by round: {value}</source>
      <translation>Dung sai theo vòng: {value}</translation>
    </message>
    <message>
      <source>Tornado</source>
      <translation>Tornado</translation>
    </message>
    <message>
      <source>Total from {first} to {until}</source>
      <translation>Tổng từ {first} đến {until}</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Tổng</translation>
    </message>
    <message>
      <source>Totals and peaks</source>
      <translation>Tổng và đỉnh</translation>
    </message>
    <message>
      <source>Totals and peaks…</source>
      <translation>Tổng và đỉnh…</translation>
    </message>
    <message>
      <source>Totals by state</source>
      <translation>Tổng theo trạng thái</translation>
    </message>
    <message>
      <source>Totals, discounted and not</source>
      <translation>Tổng, có và không chiết khấu</translation>
    </message>
    <message>
      <source>Traces</source>
      <translation>Vết chuỗi</translation>
    </message>
    <message>
      <source>Traces: {figures}</source>
      <translation>Vết chuỗi: {figures}</translation>
    </message>
    <message>
      <source>Traditional Chinese</source>
      <translation>Trung phồn thể</translation>
    </message>
    <message>
      <source>Transition matrix</source>
      <translation>Ma trận chuyển tiếp</translation>
    </message>
    <message>
      <source>Transition probabilities in cycle {number}</source>
      <translation>Xác suất chuyển tiếp ở chu kỳ {number}</translation>
    </message>
    <message>
      <source>Transitions</source>
      <translation>Chuyển tiếp</translation>
    </message>
    <message>
      <source>Treatment effect</source>
      <translation>Hiệu quả điều trị</translation>
    </message>
    <message>
      <source>Treatment effects</source>
      <translation>Các hiệu quả điều trị</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>Cây</translation>
    </message>
    <message>
      <source>Tries many sets from the priors' ranges and keeps the best. A first look, not a fit.</source>
      <translation>Thử nhiều bộ trong phạm vi các tiên nghiệm và giữ những bộ tốt nhất. Chỉ để xem sơ bộ, chưa phải phép khớp.</translation>
    </message>
    <message>
      <source>True value</source>
      <translation>Giá trị thật</translation>
    </message>
    <message>
      <source>True values</source>
      <translation>Giá trị thật</translation>
    </message>
    <message>
      <source>Truth</source>
      <translation>Thật</translation>
    </message>
    <message>
      <source>Try Nelder-Mead, which needs no derivatives</source>
      <translation>Thử Nelder-Mead, không cần đạo hàm</translation>
    </message>
    <message>
      <source>Try a beta-binomial in place of the binomial, unless the residuals show a trend.</source>
      <translation>Hãy thử phân phối beta-nhị thức thay cho nhị thức, trừ khi phần dư có xu hướng.</translation>
    </message>
    <message>
      <source>Try a more flexible curve in {name}, or a covariate that is missing.</source>
      <translation>Hãy thử đường cong linh hoạt hơn theo {name}, hoặc thêm hiệp biến còn thiếu.</translation>
    </message>
    <message>
      <source>Try a more flexible model, or estimate the size of the error.</source>
      <translation>Hãy thử mô hình linh hoạt hơn, hoặc ước lượng độ lớn của sai số.</translation>
    </message>
    <message>
      <source>Try a negative binomial in place of the Poisson, unless the residuals show a trend.</source>
      <translation>Hãy thử phân phối nhị thức âm thay cho Poisson, trừ khi phần dư có xu hướng.</translation>
    </message>
    <message>
      <source>Try a skewed distribution, such as the lognormal or the gamma.</source>
      <translation>Hãy thử một phân phối lệch, như log-chuẩn hoặc gamma.</translation>
    </message>
    <message>
      <source>Try another curve or link, or an interaction between the covariates.</source>
      <translation>Hãy thử đường cong hoặc hàm liên kết khác, hoặc tương tác giữa các hiệp biến.</translation>
    </message>
    <message>
      <source>Try giving the probabilities more freedom.</source>
      <translation>Hãy thử cho các xác suất nhiều tự do hơn.</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Thử xem</translation>
    </message>
    <message>
      <source>Try it as a student</source>
      <translation>Thử như học viên</translation>
    </message>
    <message>
      <source>Try letting a parameter differ between the groups.</source>
      <translation>Hãy thử cho một tham số khác nhau giữa các nhóm.</translation>
    </message>
    <message>
      <source>Try letting a rate change over time, as after an intervention or with the seasons, and check the start, the priors and how the data were reported.</source>
      <translation>Hãy thử cho một tốc độ thay đổi theo thời gian, như sau can thiệp hoặc theo mùa, và kiểm tra điểm bắt đầu, các tiên nghiệm và cách báo cáo dữ liệu.</translation>
    </message>
    <message>
      <source>Try one run</source>
      <translation>Chạy thử một lượt</translation>
    </message>
    <message>
      <source>Trying parameter sets</source>
      <translation>Đang thử các bộ tham số</translation>
    </message>
    <message>
      <source>Trying the simulator</source>
      <translation>Đang thử trình mô phỏng</translation>
    </message>
    <message>
      <source>Tuberculosis</source>
      <translation>Bệnh lao</translation>
    </message>
    <message>
      <source>Tuberculosis in a province</source>
      <translation>Bệnh lao ở một tỉnh</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>Thổ Nhĩ Kỳ</translation>
    </message>
    <message>
      <source>Two Poisson rates that add up, so that the optimisers take visibly different paths over the contours. Each year's spills come from international and from domestic shipments, in billions of barrels. The data are simulated, from the values marked as the truth.</source>
      <translation>Hai tỷ suất Poisson cộng lại, nên các thuật toán tối ưu đi những đường khác hẳn nhau trên các đường mức. Sự cố mỗi năm đến từ vận chuyển quốc tế và nội địa, tính bằng tỷ thùng. Dữ liệu được mô phỏng từ các giá trị đánh dấu là giá trị thật.</translation>
    </message>
    <message>
      <source>Two endpoints have the column of times “{column}”. Choose another for one of them.</source>
      <translation>Hai tiêu chí có cùng cột thời gian “{column}”. Hãy chọn cột khác cho một trong hai.</translation>
    </message>
    <message>
      <source>Two targets are called “{name}”. Rename one of them.</source>
      <translation>Có hai mục tiêu tên “{name}”. Hãy đổi tên một trong hai.</translation>
    </message>
    <message>
      <source>Two-way map</source>
      <translation>Bản đồ hai chiều</translation>
    </message>
    <message>
      <source>Two-way sensitivity</source>
      <translation>Độ nhạy hai chiều</translation>
    </message>
    <message>
      <source>Type a distribution and press Enter. The Priors page has more ways to give one.</source>
      <translation>Gõ một phân phối rồi nhấn Enter. Trang Tiên nghiệm có thêm các cách khác.</translation>
    </message>
    <message>
      <source>Type a number and press Enter, to make it a constant.</source>
      <translation>Nhập một số rồi nhấn Enter để chuyển thành hằng số.</translation>
    </message>
    <message>
      <source>Type a table</source>
      <translation>Nhập bảng</translation>
    </message>
    <message>
      <source>Type another prior above and press Reweight.</source>
      <translation>Nhập tiên nghiệm khác ở trên rồi nhấn Gán lại trọng số.</translation>
    </message>
    <message>
      <source>Type in a published figure</source>
      <translation>Nhập số liệu đã công bố</translation>
    </message>
    <message>
      <source>Type the formula. Any name in it that is not a column becomes a parameter.</source>
      <translation>Hãy nhập công thức. Tên nào không phải cột sẽ thành tham số.</translation>
    </message>
    <message>
      <source>Unchecked</source>
      <translation>Chưa kiểm tra</translation>
    </message>
    <message>
      <source>Under each strategy</source>
      <translation>Dưới từng chiến lược</translation>
    </message>
    <message>
      <source>Under {strategies}</source>
      <translation>Theo {strategies}</translation>
    </message>
    <message>
      <source>Under “{strategy}”, the curve of “{name}” rises above the one that caps it in {share:.0%} of the draws, typically from time {time:.3g}. On average the cap removes {amount}, which is {part:.2g}% of the time under that curve, before discounting.</source>
      <translation>Theo “{strategy}”, đường của “{name}” vượt lên trên đường chặn nó ở {share:.0%} số mẫu rút, thường từ thời điểm {time:.3g}. Trung bình mức chặn loại bỏ {amount}, tức {part:.2g}% thời gian dưới đường đó, trước chiết khấu.</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>Đơn vị</translation>
    </message>
    <message>
      <source>Unit of effect</source>
      <translation>Đơn vị hiệu quả</translation>
    </message>
    <message>
      <source>Unit: {unit}.</source>
      <translation>Đơn vị: {unit}.</translation>
    </message>
    <message>
      <source>Unpack a project</source>
      <translation>Mở gói dự án</translation>
    </message>
    <message>
      <source>Unpacked. The project is {path}</source>
      <translation>Đã mở gói. Dự án là {path}</translation>
    </message>
    <message>
      <source>Unpacking needs {size:,} MB, and {folder} has only {free:,} MB free.</source>
      <translation>Mở gói cần {size:,} MB, mà {folder} chỉ còn trống {free:,} MB.</translation>
    </message>
    <message>
      <source>Unpacking {name}…</source>
      <translation>Đang mở gói {name}…</translation>
    </message>
    <message>
      <source>Unreliable rows</source>
      <translation>Hàng kém tin cậy</translation>
    </message>
    <message>
      <source>Until</source>
      <translation>Đến</translation>
    </message>
    <message>
      <source>Until then all strategies are the calibrated model. Costs and discounting count from it.</source>
      <translation>Trước lúc đó mọi chiến lược đều là mô hình đã hiệu chỉnh. Chi phí và chiết khấu tính từ lúc đó.</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Chưa đặt tên</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>Trục dọc</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>Cập nhật</translation>
    </message>
    <message>
      <source>Update with new data</source>
      <translation>Cập nhật với dữ liệu mới</translation>
    </message>
    <message>
      <source>Upper end</source>
      <translation>Cận trên</translation>
    </message>
    <message>
      <source>Uptake</source>
      <translation>Tỷ lệ sử dụng</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>Cách dùng</translation>
    </message>
    <message>
      <source>Use plain quotation marks ("), not the curly ones of a word processor.</source>
      <translation>Hãy dùng dấu nháy thẳng ("), không dùng dấu nháy cong của trình soạn thảo.</translation>
    </message>
    <message>
      <source>Use the rows where</source>
      <translation>Dùng các hàng có</translation>
    </message>
    <message>
      <source>Use the survival curves</source>
      <translation>Dùng các đường sống còn</translation>
    </message>
    <message>
      <source>Use the version on disk</source>
      <translation>Dùng bản trên đĩa</translation>
    </message>
    <message>
      <source>Use these runs</source>
      <translation>Dùng các lần chạy này</translation>
    </message>
    <message>
      <source>Use this curve</source>
      <translation>Dùng đường này</translation>
    </message>
    <message>
      <source>Use your own simulator</source>
      <translation>Dùng trình mô phỏng của bạn</translation>
    </message>
    <message>
      <source>Using the version on disk discards any corrections made to it here. Undo brings them back.</source>
      <translation>Dùng phiên bản trên đĩa sẽ bỏ mọi chỉnh sửa đã thực hiện ở đây. Lệnh Hoàn tác sẽ khôi phục chúng.</translation>
    </message>
    <message>
      <source>Utility</source>
      <translation>Thỏa dụng</translation>
    </message>
    <message>
      <source>Vaccinate {coverage}% from {date}</source>
      <translation>Tiêm {coverage}% từ {date}</translation>
    </message>
    <message>
      <source>Vaccination</source>
      <translation>Tiêm chủng</translation>
    </message>
    <message>
      <source>Validation: only plot it</source>
      <translation>Thẩm định: chỉ vẽ</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Giá trị</translation>
    </message>
    <message>
      <source>Value of a study</source>
      <translation>Giá trị của nghiên cứu</translation>
    </message>
    <message>
      <source>Value of information</source>
      <translation>Giá trị của thông tin</translation>
    </message>
    <message>
      <source>Value of knowing</source>
      <translation>Giá trị nếu biết</translation>
    </message>
    <message>
      <source>Value of research</source>
      <translation>Giá trị nghiên cứu</translation>
    </message>
    <message>
      <source>Values of 0 or less, not shown: {counts}</source>
      <translation>Giá trị từ 0 trở xuống, không hiển thị: {counts}</translation>
    </message>
    <message>
      <source>Values of the parameters</source>
      <translation>Giá trị của các tham số</translation>
    </message>
    <message>
      <source>Values of {name}</source>
      <translation>Các giá trị của {name}</translation>
    </message>
    <message>
      <source>Variational</source>
      <translation>Biến phân</translation>
    </message>
    <message>
      <source>Variational Bayes</source>
      <translation>Bayes biến phân</translation>
    </message>
    <message>
      <source>Vary the rest by ±20%</source>
      <translation>Thay đổi phần còn lại ±20%</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Kết luận</translation>
    </message>
    <message>
      <source>Vietnamese</source>
      <translation>Tiếng Việt</translation>
    </message>
    <message>
      <source>Wait after each step, to watch the method work. The answer is the same.</source>
      <translation>Chờ sau mỗi bước để xem phương pháp làm việc. Đáp án không đổi.</translation>
    </message>
    <message>
      <source>Wanes over</source>
      <translation>Giảm dần trong</translation>
    </message>
    <message>
      <source>Warm-up</source>
      <translation>Khởi động</translation>
    </message>
    <message>
      <source>Warm-up sets the step size to reach this. Higher means smaller steps, and fewer divergences.</source>
      <translation>Khởi động chỉnh cỡ bước để đạt mức này. Cao hơn thì bước nhỏ hơn và ít phân kỳ hơn.</translation>
    </message>
    <message>
      <source>Warming up</source>
      <translation>Đang khởi động</translation>
    </message>
    <message>
      <source>Watch this run again, step by step.</source>
      <translation>Xem lại lần chạy này, từng bước một.</translation>
    </message>
    <message>
      <source>We compared {count} strategies, with “{comparator}” as the comparator.</source>
      <translation>Chúng tôi so sánh {count} chiến lược, với “{comparator}” là đối chứng.</translation>
    </message>
    <message>
      <source>We compared {names} with the model directly, with no distribution for the error.</source>
      <translation>Chúng tôi so sánh trực tiếp {names} với mô hình, không dùng phân phối cho sai số.</translation>
    </message>
    <message>
      <source>We computed acceptability curves with their frontier (Fenwick et al. 2001), the expected value of perfect information (EVPI), and its partial value for each parameter (EVPPI) by spline regression (Strong et al. 2014).</source>
      <translation>Chúng tôi tính các đường cong chấp nhận cùng đường biên (Fenwick et al. 2001), giá trị kỳ vọng của thông tin hoàn hảo (EVPI), và giá trị riêng phần cho từng tham số (EVPPI) bằng hồi quy spline (Strong et al. 2014).</translation>
    </message>
    <message>
      <source>We did not fit to {names}, which served for validation.</source>
      <translation>Chúng tôi không khớp với {names}, vốn được dùng để thẩm định.</translation>
    </message>
    <message>
      <source>We fitted {model} with {parameters} to {rows} in {targets}, using Calibrant {version}.</source>
      <translation>Chúng tôi khớp {model} có {parameters} với {rows} thuộc {targets}, bằng Calibrant {version}.</translation>
    </message>
    <message>
      <source>We forecast future observations from the posterior predictive distribution, with {draws:,} draws, each with its own parameters, its own course of any random walk, and its own observation error.</source>
      <translation>Chúng tôi dự báo các quan sát tương lai từ phân phối dự đoán hậu nghiệm, với {draws:,} mẫu rút, mỗi mẫu có tham số, diễn biến bước ngẫu nhiên và sai số quan sát riêng.</translation>
    </message>
    <message>
      <source>We kept the best of {runs:,} parameter sets from the parameters’ ranges (random seed {seed}).</source>
      <translation>Chúng tôi giữ bộ tốt nhất trong {runs:,} bộ tham số lấy từ khoảng của các tham số (hạt giống ngẫu nhiên {seed}).</translation>
    </message>
    <message>
      <source>We kept {draws:,} draws from each of {chains} chains. The largest rank-normalised split R-hat was {rhat:.3f}, and the smallest bulk effective sample size {ess:,.0f} (Vehtari et al. 2021).</source>
      <translation>Chúng tôi giữ {draws:,} mẫu từ mỗi chuỗi trong {chains} chuỗi. R-hat chia đôi chuẩn hóa theo hạng lớn nhất là {rhat:.3f}, và cỡ mẫu hiệu dụng phần thân nhỏ nhất là {ess:,.0f} (Vehtari et al. 2021).</translation>
    </message>
    <message>
      <source>We kept {draws:,} draws from one chain. The smallest bulk effective sample size was {ess:,.0f} (Vehtari et al. 2021).</source>
      <translation>Chúng tôi giữ {draws:,} mẫu từ một chuỗi. Cỡ mẫu hiệu dụng phần thân nhỏ nhất là {ess:,.0f} (Vehtari et al. 2021).</translation>
    </message>
    <message>
      <source>We modelled {names} with the {family} distribution.</source>
      <translation>Chúng tôi mô hình hóa {names} bằng phân phối {family}.</translation>
    </message>
    <message>
      <source>We report posterior means with 95% equal-tailed credible intervals.</source>
      <translation>Chúng tôi báo cáo trung bình hậu nghiệm với khoảng khả tín 95% hai đuôi bằng nhau.</translation>
    </message>
    <message>
      <source>We sampled from the same likelihood, with the stated priors and otherwise flat ones, and ran every strategy for the same {draws:,} whole parameter sets (seed {seed}); any parameter that no target informs was drawn from its prior.</source>
      <translation>Chúng tôi lấy mẫu từ cùng hàm hợp lý, với các tiên nghiệm đã nêu và tiên nghiệm phẳng cho phần còn lại, rồi chạy mọi chiến lược với cùng {draws:,} bộ tham số nguyên vẹn (hạt giống {seed}); tham số nào không có mục tiêu cho thông tin thì được lấy từ tiên nghiệm.</translation>
    </message>
    <message>
      <source>We wrote our own log-likelihood for {names}.</source>
      <translation>Chúng tôi tự viết hàm log hợp lý cho {names}.</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Trang web</translation>
    </message>
    <message>
      <source>Weekday effects</source>
      <translation>Hiệu ứng thứ trong tuần</translation>
    </message>
    <message>
      <source>Weekday effects are for daily counts, with a column of dates.</source>
      <translation>Hiệu ứng thứ trong tuần dành cho số đếm hằng ngày, có cột ngày.</translation>
    </message>
    <message>
      <source>Weibull</source>
      <translation>Weibull</translation>
    </message>
    <message>
      <source>Weibull survival with censoring: does the drug 6-MP lengthen remission? Of 42 patients, 12 were still in remission when last seen. Data from Gehan (1965), Biometrika 52: 203, as given in R's MASS package.</source>
      <translation>Sống còn Weibull có kiểm duyệt: thuốc 6-MP có kéo dài thời gian lui bệnh không? Trong 42 bệnh nhân, 12 người vẫn lui bệnh ở lần theo dõi cuối. Dữ liệu từ Gehan (1965), Biometrika 52: 203, theo gói MASS của R.</translation>
    </message>
    <message>
      <source>Weibull, by its rate</source>
      <translation>Weibull, theo tỷ suất</translation>
    </message>
    <message>
      <source>Weibull, by its scale</source>
      <translation>Weibull, theo thang đo</translation>
    </message>
    <message>
      <source>Weibull: hazard ratios</source>
      <translation>Weibull: tỷ số nguy cơ</translation>
    </message>
    <message>
      <source>Weibull: time ratios</source>
      <translation>Weibull: tỷ số thời gian</translation>
    </message>
    <message>
      <source>Weighing the approximation’s draws</source>
      <translation>Đang gán trọng số cho các mẫu của xấp xỉ</translation>
    </message>
    <message>
      <source>Weight of {name}</source>
      <translation>Trọng số của {name}</translation>
    </message>
    <message>
      <source>Weights of {count} draws: ESS {value}</source>
      <translation>Trọng số của {count} mẫu rút: ESS {value}</translation>
    </message>
    <message>
      <source>Western European</source>
      <translation>Tây Âu</translation>
    </message>
    <message>
      <source>What a study of a given size would be worth.</source>
      <translation>Một nghiên cứu có cỡ mẫu cho trước đáng giá bao nhiêu.</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>Điều đã thay đổi</translation>
    </message>
    <message>
      <source>What changed since the last run</source>
      <translation>Điều đã thay đổi từ lần chạy trước</translation>
    </message>
    <message>
      <source>What each analysis changes</source>
      <translation>Mỗi phân tích thay đổi gì</translation>
    </message>
    <message>
      <source>What if…</source>
      <translation>Nếu như…</translation>
    </message>
    <message>
      <source>What is averted is this amount under the comparator, less the same under the strategy.</source>
      <translation>Lượng tránh được là lượng này dưới đối chứng trừ đi lượng đó dưới chiến lược.</translation>
    </message>
    <message>
      <source>What is compared, and how</source>
      <translation>So sánh gì, và như thế nào</translation>
    </message>
    <message>
      <source>What is counted</source>
      <translation>Điều được đếm</translation>
    </message>
    <message>
      <source>What is known of each parameter before the data. Drag a dot to move the model.</source>
      <translation>Điều đã biết về mỗi tham số trước khi có dữ liệu. Kéo một chấm để mô hình thay đổi theo.</translation>
    </message>
    <message>
      <source>What is shared is estimated from all the regions together.</source>
      <translation>Những gì chung được ước lượng từ tất cả các vùng.</translation>
    </message>
    <message>
      <source>What is the cost of “{name}”?</source>
      <translation>Chi phí của “{name}” là bao nhiêu?</translation>
    </message>
    <message>
      <source>What is the prior of “{name}”?</source>
      <translation>Tiên nghiệm của “{name}” là gì?</translation>
    </message>
    <message>
      <source>What is the ratio of the treatment effect?</source>
      <translation>Tỷ số của hiệu quả điều trị là bao nhiêu?</translation>
    </message>
    <message>
      <source>What is the utility of “{name}”?</source>
      <translation>Độ thỏa dụng của “{name}” là bao nhiêu?</translation>
    </message>
    <message>
      <source>What is “{name}” under “{strategy}”?</source>
      <translation>“{name}” trong chiến lược “{strategy}” là bao nhiêu?</translation>
    </message>
    <message>
      <source>What it is worth to know all of a group exactly.</source>
      <translation>Biết chính xác cả một nhóm thì đáng giá bao nhiêu.</translation>
    </message>
    <message>
      <source>What kind of data has target {number}?</source>
      <translation>Mục tiêu {number} có loại dữ liệu nào?</translation>
    </message>
    <message>
      <source>What kind of model is it?</source>
      <translation>Đây là loại mô hình nào?</translation>
    </message>
    <message>
      <source>What marks a missing value, such as -99; NA. Part them with semicolons.</source>
      <translation>Ký hiệu của giá trị thiếu, như -99; NA. Ngăn cách bằng dấu chấm phẩy.</translation>
    </message>
    <message>
      <source>What may happen at once under each strategy, with its chances, costs and effects. A leaf may go on in a Markov model.</source>
      <translation>Điều có thể xảy ra ngay theo mỗi chiến lược, cùng xác suất, chi phí và hiệu quả. Lá có thể tiếp tục trong mô hình Markov.</translation>
    </message>
    <message>
      <source>What moves</source>
      <translation>Điều được dời</translation>
    </message>
    <message>
      <source>What research would be worth</source>
      <translation>Nghiên cứu thêm đáng giá bao nhiêu</translation>
    </message>
    <message>
      <source>What stands between the cells of a row.</source>
      <translation>Ký tự giữa các ô của một hàng.</translation>
    </message>
    <message>
      <source>What the life table’s column of deaths holds.</source>
      <translation>Cột tử vong của bảng sống chứa gì.</translation>
    </message>
    <message>
      <source>What the model calls this table.</source>
      <translation>Tên của bảng này trong mô hình.</translation>
    </message>
    <message>
      <source>What the model expects the data to be: an equation, a parameter or an expression.</source>
      <translation>Giá trị mô hình kỳ vọng cho dữ liệu: một phương trình, tham số hoặc biểu thức.</translation>
    </message>
    <message>
      <source>What the parameters mean</source>
      <translation>Ý nghĩa của các tham số</translation>
    </message>
    <message>
      <source>What the plot shows.</source>
      <translation>Nội dung biểu đồ hiển thị.</translation>
    </message>
    <message>
      <source>What the regions share</source>
      <translation>Điểm chung của các vùng</translation>
    </message>
    <message>
      <source>What the table is multiplied by, where the states are shares.</source>
      <translation>Hệ số nhân cho bảng, khi các trạng thái là tỷ lệ.</translation>
    </message>
    <message>
      <source>What the updates start from: the identity, or the Fisher information.</source>
      <translation>Điểm bắt đầu của các lần cập nhật: ma trận đơn vị hoặc thông tin Fisher.</translation>
    </message>
    <message>
      <source>What to look at, and why. Write **this** for bold.</source>
      <translation>Cần nhìn gì, và vì sao. Viết **thế này** để in đậm.</translation>
    </message>
    <message>
      <source>What was made of this table</source>
      <translation>Bảng này được hiểu như thế nào</translation>
    </message>
    <message>
      <source>When</source>
      <translation>Khi nào</translation>
    </message>
    <message>
      <source>When contacts go back to what they were.</source>
      <translation>Khi nào mức tiếp xúc trở lại như cũ.</translation>
    </message>
    <message>
      <source>When the change happens.</source>
      <translation>Khi nào thay đổi xảy ra.</translation>
    </message>
    <message>
      <source>Where it starts, from the project’s folder.</source>
      <translation>Nơi nó khởi chạy, tính từ thư mục dự án.</translation>
    </message>
    <message>
      <source>Where several tables have that column, the one that describes its levels.</source>
      <translation>Khi nhiều bảng có cột đó: bảng mô tả các mức của cột.</translation>
    </message>
    <message>
      <source>Where the model is drawn, and where a fit begins. If empty, the middle of the prior.</source>
      <translation>Nơi mô hình được vẽ và phép khớp bắt đầu. Nếu để trống, là điểm giữa của tiên nghiệm.</translation>
    </message>
    <message>
      <source>Where the posterior has separate modes, propose a jump between them after each iteration.</source>
      <translation>Khi hậu nghiệm có các mode tách biệt, đề xuất một bước nhảy giữa chúng sau mỗi bước lặp.</translation>
    </message>
    <message>
      <source>Where the posterior was narrow, a leapfrog step could be halved (Bou-Rabee et al. 2025).</source>
      <translation>Ở nơi phân phối hậu nghiệm hẹp, bước leapfrog có thể được chia đôi (Bou-Rabee et al. 2025).</translation>
    </message>
    <message>
      <source>Where these differ from the credible intervals, trust those.</source>
      <translation>Khi chúng khác khoảng khả tín, hãy tin khoảng khả tín.</translation>
    </message>
    <message>
      <source>Whether its outputs depend on the seed.</source>
      <translation>Đầu ra có phụ thuộc hạt giống hay không.</translation>
    </message>
    <message>
      <source>Whether the model fits cannot be checked: there are no more observations than parameters.</source>
      <translation>Không thể kiểm tra mô hình có khớp không: số quan sát không nhiều hơn số tham số.</translation>
    </message>
    <message>
      <source>Whether the model fits is unchecked: after ABC only a gross miss can be told from the tolerance. Look at the predictive checks.</source>
      <translation>Chưa kiểm tra được mô hình có khớp không: sau ABC, chỉ sai lệch rất lớn mới phân biệt được với dung sai. Hãy xem phần kiểm tra dự báo.</translation>
    </message>
    <message>
      <source>Whether the model fits the data was not checked.</source>
      <translation>Chưa kiểm tra mô hình có khớp với dữ liệu hay không.</translation>
    </message>
    <message>
      <source>Whether the model fits was not checked: a log-likelihood of your own has no residuals.</source>
      <translation>Chưa kiểm tra mô hình có khớp không: log hợp lý tự viết không có phần dư.</translation>
    </message>
    <message>
      <source>Which column is the time of “{target}”?</source>
      <translation>Cột nào là thời gian của “{target}”?</translation>
    </message>
    <message>
      <source>Which column names the strategies?</source>
      <translation>Cột nào chứa tên các chiến lược?</translation>
    </message>
    <message>
      <source>Which rows of the table to use.</source>
      <translation>Dùng những hàng nào của bảng.</translation>
    </message>
    <message>
      <source>Which target is overall survival?</source>
      <translation>Mục tiêu nào là sống còn toàn bộ?</translation>
    </message>
    <message>
      <source>Which values can “{name}” take?</source>
      <translation>“{name}” có thể nhận những giá trị nào?</translation>
    </message>
    <message>
      <source>Which {name}</source>
      <translation>{name} nào</translation>
    </message>
    <message>
      <source>Who faces the decision</source>
      <translation>Ai chịu quyết định này</translation>
    </message>
    <message>
      <source>Whose iterations to show</source>
      <translation>Hiện bước lặp của phương pháp nào</translation>
    </message>
    <message>
      <source>Width, % of prior’s</source>
      <translation>Độ rộng, % tiên nghiệm</translation>
    </message>
    <message>
      <source>With Draws left empty, go on until the ESS of every parameter is at least this.</source>
      <translation>Khi ô Mẫu rút để trống, chạy đến khi ESS của mọi tham số đạt ít nhất mức này.</translation>
    </message>
    <message>
      <source>With a log link, the log of an exposure such as person-years is added. Otherwise, itself.</source>
      <translation>Với liên kết log, log của lượng phơi nhiễm như người-năm được cộng vào. Nếu không, cộng chính giá trị đó.</translation>
    </message>
    <message>
      <source>With a step, many may move at once, which is far quicker in a large population.</source>
      <translation>Khi có bước, nhiều cá thể có thể chuyển cùng lúc, nhanh hơn nhiều với quần thể lớn.</translation>
    </message>
    <message>
      <source>With more than {most} names, each entry of the covariance must be a plain number.</source>
      <translation>Với hơn {most} tên, mỗi phần tử của hiệp phương sai phải là một con số.</translation>
    </message>
    <message>
      <source>With no delay, a change in R(t) is dated by when it shows in the counts.</source>
      <translation>Khi không có độ trễ, thay đổi của R(t) được ghi vào lúc nó hiện ra trong số ca.</translation>
    </message>
    <message>
      <source>With one stage, its length is exponential. With k, it is Erlang, and its sd is its mean divided by the root of k.</source>
      <translation>Với một giai đoạn, độ dài có phân phối mũ. Với k giai đoạn, nó có phân phối Erlang, và độ lệch chuẩn bằng trung bình chia cho căn của k.</translation>
    </message>
    <message>
      <source>With these values the cumulative hazard of “{target}” falls at some time, so its spline is no survival curve. Start with gamma1 at 1, and the later coefficients at 0.</source>
      <translation>Với các giá trị này, nguy cơ tích lũy của “{target}” có lúc giảm, nên spline không phải đường sống còn. Hãy bắt đầu với gamma1 bằng 1 và các hệ số sau bằng 0.</translation>
    </message>
    <message>
      <source>With {count} parameters, NUTS was used: it copes best with many.</source>
      <translation>Với {count} tham số, đã dùng NUTS: nó xử lý nhiều tham số tốt nhất.</translation>
    </message>
    <message>
      <source>With {draws} draws in each chain, R-hat and the effective sample size are not available.</source>
      <translation>Với {draws} mẫu mỗi chuỗi, không tính được R-hat và cỡ mẫu hiệu dụng.</translation>
    </message>
    <message>
      <source>Within six standard errors of a bound, they were formed on the log or logit scale.</source>
      <translation>Trong phạm vi sáu sai số chuẩn tính từ biên, chúng được lập trên thang log hoặc logit.</translation>
    </message>
    <message>
      <source>Without {names}</source>
      <translation>Không có {names}</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>Đang tính…</translation>
    </message>
    <message>
      <source>Write a number of patients or events in digits alone, and not as “{text}”.</source>
      <translation>Hãy viết số bệnh nhân hoặc biến cố chỉ bằng chữ số, không phải “{text}”.</translation>
    </message>
    <message>
      <source>Write a path with / in place of \, as in "data/cases.csv".</source>
      <translation>Hãy viết đường dẫn bằng / thay cho \, như "data/cases.csv".</translation>
    </message>
    <message>
      <source>Write a rate of change directly</source>
      <translation>Viết trực tiếp tốc độ thay đổi</translation>
    </message>
    <message>
      <source>Write an expression</source>
      <translation>Viết một biểu thức</translation>
    </message>
    <message>
      <source>Write an outcome</source>
      <translation>Viết một kết cục</translation>
    </message>
    <message>
      <source>Write equations</source>
      <translation>Viết phương trình</translation>
    </message>
    <message>
      <source>Write name = value, with text and expressions in "quotes", and close every bracket.</source>
      <translation>Hãy viết tên = giá trị, đặt văn bản và biểu thức trong "dấu nháy", và đóng mọi dấu ngoặc.</translation>
    </message>
    <message>
      <source>Write numbers with a decimal point, a digit on each side of it, and no separators: 0.5.</source>
      <translation>Hãy viết số với dấu chấm thập phân, có chữ số ở hai bên và không có dấu phân nhóm: 0.5.</translation>
    </message>
    <message>
      <source>Write the date as year-month-day, such as 2020-03-25.</source>
      <translation>Hãy viết ngày theo dạng năm-tháng-ngày, như 2020-03-25.</translation>
    </message>
    <message>
      <source>Write the observation, then “~”, then its distribution, as in “cases ~ poisson(mean)”.</source>
      <translation>Hãy viết quan sát, rồi “~”, rồi phân phối của nó, như “cases ~ poisson(mean)”.</translation>
    </message>
    <message>
      <source>Writing the report…</source>
      <translation>Đang viết báo cáo…</translation>
    </message>
    <message>
      <source>Written to {path}. Put your model into it.</source>
      <translation>Đã ghi vào {path}. Hãy đưa mô hình của bạn vào đó.</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Năm</translation>
    </message>
    <message>
      <source>Year of the survey</source>
      <translation>Năm điều tra</translation>
    </message>
    <message>
      <source>Yearly discounting</source>
      <translation>Chiết khấu hằng năm</translation>
    </message>
    <message>
      <source>Years</source>
      <translation>Số năm</translation>
    </message>
    <message>
      <source>Years of two digits are read as {first} at the earliest, and {last} at the latest.</source>
      <translation>Năm có hai chữ số được đọc sớm nhất là {first} và muộn nhất là {last}.</translation>
    </message>
    <message>
      <source>Years until its result</source>
      <translation>Số năm đến khi có kết quả</translation>
    </message>
    <message>
      <source>Yes or no (Bernoulli)</source>
      <translation>Có hoặc không (Bernoulli)</translation>
    </message>
    <message>
      <source>You can also drop a file on this window.</source>
      <translation>Bạn cũng có thể thả tệp vào cửa sổ này.</translation>
    </message>
    <message>
      <source>You can change its equation afterwards.</source>
      <translation>Có thể sửa phương trình của nó sau.</translation>
    </message>
    <message>
      <source>Your choices are kept with the project.</source>
      <translation>Các lựa chọn được lưu cùng dự án.</translation>
    </message>
    <message>
      <source>Your own runs of this project are not saved. Save the project, and them with it?</source>
      <translation>Các lần chạy của bạn với dự án này chưa được lưu. Lưu dự án cùng với chúng?</translation>
    </message>
    <message>
      <source>Your own simulator</source>
      <translation>Trình mô phỏng của bạn</translation>
    </message>
    <message>
      <source>Zeros are written out, so a count of “{cell}” is at least 1.</source>
      <translation>Số 0 được ghi rõ, nên số đếm “{cell}” ít nhất là 1.</translation>
    </message>
    <message>
      <source>Zoom &amp;in</source>
      <translation>Phóng &amp;to</translation>
    </message>
    <message>
      <source>Zoom &amp;out</source>
      <translation>Th&amp;u nhỏ</translation>
    </message>
    <message>
      <source>Zoom, use a log axis, copy or save this plot</source>
      <translation>Thu phóng, dùng trục log, sao chép hoặc lưu biểu đồ này</translation>
    </message>
    <message>
      <source>a Markov cohort model in {states} states</source>
      <translation>một mô hình thuần tập Markov gồm {states} trạng thái</translation>
    </message>
    <message>
      <source>a category, compared with “{level}”</source>
      <translation>biến phân loại, so với “{level}”</translation>
    </message>
    <message>
      <source>a constant</source>
      <translation>một hằng số</translation>
    </message>
    <message>
      <source>a date or a time</source>
      <translation>một ngày hoặc thời điểm</translation>
    </message>
    <message>
      <source>a date such as 2020-03-25</source>
      <translation>một ngày như 2020-03-25</translation>
    </message>
    <message>
      <source>a difference of means</source>
      <translation>hiệu các trung bình</translation>
    </message>
    <message>
      <source>a difference-equation model in {states} states</source>
      <translation>một mô hình phương trình sai phân gồm {states} trạng thái</translation>
    </message>
    <message>
      <source>a dynamic model in one state</source>
      <translation>một mô hình động có một trạng thái</translation>
    </message>
    <message>
      <source>a gradual decline in transmission</source>
      <translation>lây truyền giảm dần</translation>
    </message>
    <message>
      <source>a group of settings: {{ name = value, ... }}, or lines under a [heading]</source>
      <translation>một nhóm thiết lập: {{ tên = giá trị, ... }}, hoặc các dòng dưới một [tiêu đề]</translation>
    </message>
    <message>
      <source>a group, with a random intercept for each</source>
      <translation>nhóm, mỗi nhóm có hệ số chặn ngẫu nhiên</translation>
    </message>
    <message>
      <source>a hazard ratio</source>
      <translation>tỷ số nguy hại</translation>
    </message>
    <message>
      <source>a jump</source>
      <translation>một bước nhảy</translation>
    </message>
    <message>
      <source>a label</source>
      <translation>một nhãn</translation>
    </message>
    <message>
      <source>a list in [square brackets]</source>
      <translation>một danh sách trong [ngoặc vuông]</translation>
    </message>
    <message>
      <source>a mean</source>
      <translation>trung bình</translation>
    </message>
    <message>
      <source>a missing value</source>
      <translation>giá trị thiếu</translation>
    </message>
    <message>
      <source>a moment-matching form of incremental mixture importance sampling (Raftery and Bao 2010)</source>
      <translation>dạng khớp mômen của phương pháp lấy mẫu theo trọng số hỗn hợp tăng dần (Raftery và Bao 2010)</translation>
    </message>
    <message>
      <source>a month</source>
      <translation>một tháng</translation>
    </message>
    <message>
      <source>a name, if you like</source>
      <translation>tên, nếu muốn</translation>
    </message>
    <message>
      <source>a normal variational approximation (Kucukelbir et al. 2017), corrected by importance sampling (Yao et al. 2018)</source>
      <translation>xấp xỉ biến phân chuẩn (Kucukelbir et al. 2017), hiệu chỉnh bằng lấy mẫu trọng số (Yao et al. 2018)</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>một số</translation>
    </message>
    <message>
      <source>a number, or an expression in "quotes"</source>
      <translation>một số, hoặc biểu thức trong "dấu nháy"</translation>
    </message>
    <message>
      <source>a parameter</source>
      <translation>một tham số</translation>
    </message>
    <message>
      <source>a plot is saved as {kind}</source>
      <translation>biểu đồ được lưu thành {kind}</translation>
    </message>
    <message>
      <source>a prior in "quotes", or settings such as {{ start = 1 }}. A fixed number goes under [constants]</source>
      <translation>một tiên nghiệm trong "dấu nháy", hoặc các thiết lập như {{ start = 1 }}. Số cố định thì đặt trong [constants]</translation>
    </message>
    <message>
      <source>a proportion</source>
      <translation>tỷ lệ</translation>
    </message>
    <message>
      <source>a random walk</source>
      <translation>bước ngẫu nhiên</translation>
    </message>
    <message>
      <source>a random walk: each knot is normal about the last, with sd {sd}</source>
      <translation>bước ngẫu nhiên: mỗi nút có phân phối chuẩn quanh nút trước, với độ lệch chuẩn {sd}</translation>
    </message>
    <message>
      <source>a range</source>
      <translation>một khoảng</translation>
    </message>
    <message>
      <source>a rate</source>
      <translation>tỷ suất</translation>
    </message>
    <message>
      <source>a relative risk</source>
      <translation>nguy cơ tương đối</translation>
    </message>
    <message>
      <source>a report is saved for Word</source>
      <translation>báo cáo được lưu cho Word</translation>
    </message>
    <message>
      <source>a search over the ranges of the parameters</source>
      <translation>cách dò tìm trên phạm vi các tham số</translation>
    </message>
    <message>
      <source>a seasonal wave</source>
      <translation>sóng theo mùa</translation>
    </message>
    <message>
      <source>a series</source>
      <translation>một dãy số liệu</translation>
    </message>
    <message>
      <source>a share of the cases, or none</source>
      <translation>một phần số ca, hoặc không có</translation>
    </message>
    <message>
      <source>a spline</source>
      <translation>đường spline</translation>
    </message>
    <message>
      <source>a spreadsheet's day numbers</source>
      <translation>số thứ tự ngày của bảng tính</translation>
    </message>
    <message>
      <source>a state</source>
      <translation>một trạng thái</translation>
    </message>
    <message>
      <source>a statistical model</source>
      <translation>một mô hình thống kê</translation>
    </message>
    <message>
      <source>a step: transmission changed at once</source>
      <translation>một bậc: lây truyền thay đổi ngay</translation>
    </message>
    <message>
      <source>a stochastic compartment model in {states} states</source>
      <translation>một mô hình ngăn ngẫu nhiên gồm {states} trạng thái</translation>
    </message>
    <message>
      <source>a system of ordinary differential equations in {states} states</source>
      <translation>một hệ phương trình vi phân thường gồm {states} trạng thái</translation>
    </message>
    <message>
      <source>a value for each</source>
      <translation>một giá trị cho mỗi</translation>
    </message>
    <message>
      <source>a week</source>
      <translation>một tuần</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>một số nguyên</translation>
    </message>
    <message>
      <source>a year</source>
      <translation>một năm</translation>
    </message>
    <message>
      <source>about {minutes} min left</source>
      <translation>còn khoảng {minutes} phút</translation>
    </message>
    <message>
      <source>about {seconds} s left</source>
      <translation>còn khoảng {seconds} giây</translation>
    </message>
    <message>
      <source>above</source>
      <translation>trên</translation>
    </message>
    <message>
      <source>acceptance</source>
      <translation>tỷ lệ chấp nhận</translation>
    </message>
    <message>
      <source>add a branch</source>
      <translation>thêm nhánh</translation>
    </message>
    <message>
      <source>add a group</source>
      <translation>thêm nhóm</translation>
    </message>
    <message>
      <source>add a probability</source>
      <translation>thêm một xác suất</translation>
    </message>
    <message>
      <source>add a projection</source>
      <translation>thêm dự phóng</translation>
    </message>
    <message>
      <source>add a state</source>
      <translation>thêm trạng thái</translation>
    </message>
    <message>
      <source>add a strategy</source>
      <translation>thêm chiến lược</translation>
    </message>
    <message>
      <source>add a study</source>
      <translation>thêm nghiên cứu</translation>
    </message>
    <message>
      <source>add a table</source>
      <translation>thêm bảng</translation>
    </message>
    <message>
      <source>add a treatment effect</source>
      <translation>thêm hiệu quả điều trị</translation>
    </message>
    <message>
      <source>add an arrow</source>
      <translation>thêm mũi tên</translation>
    </message>
    <message>
      <source>add an entry</source>
      <translation>thêm một mục</translation>
    </message>
    <message>
      <source>add an outcome</source>
      <translation>thêm kết cục</translation>
    </message>
    <message>
      <source>add noise</source>
      <translation>thêm nhiễu</translation>
    </message>
    <message>
      <source>add probabilities</source>
      <translation>thêm xác suất</translation>
    </message>
    <message>
      <source>add {name}</source>
      <translation>thêm {name}</translation>
    </message>
    <message>
      <source>added</source>
      <translation>thêm mới</translation>
    </message>
    <message>
      <source>against</source>
      <translation>theo</translation>
    </message>
    <message>
      <source>all</source>
      <translation>tất cả</translation>
    </message>
    <message>
      <source>all at once</source>
      <translation>cùng một lúc</translation>
    </message>
    <message>
      <source>all rows are one sample</source>
      <translation>mọi hàng là một mẫu</translation>
    </message>
    <message>
      <source>all since the row before</source>
      <translation>tất cả kể từ hàng trước</translation>
    </message>
    <message>
      <source>all, added up</source>
      <translation>tất cả, cộng lại</translation>
    </message>
    <message>
      <source>all, as separate observations</source>
      <translation>tất cả, như các quan sát riêng</translation>
    </message>
    <message>
      <source>all, each with an outbreak of its own</source>
      <translation>tất cả, mỗi nơi một vụ dịch riêng</translation>
    </message>
    <message>
      <source>all; 0.25 is 25%</source>
      <translation>tất cả; 0.25 là 25%</translation>
    </message>
    <message>
      <source>amount</source>
      <translation>lượng</translation>
    </message>
    <message>
      <source>amount in each state</source>
      <translation>lượng ở mỗi trạng thái</translation>
    </message>
    <message>
      <source>an epidemic is fitted, and agrees with SciPy’s solver</source>
      <translation>một dịch được khớp và trùng với bộ giải của SciPy</translation>
    </message>
    <message>
      <source>an equation</source>
      <translation>một phương trình</translation>
    </message>
    <message>
      <source>an external simulation model</source>
      <translation>một mô hình mô phỏng bên ngoài</translation>
    </message>
    <message>
      <source>an odds ratio</source>
      <translation>tỷ số chênh</translation>
    </message>
    <message>
      <source>an output of the simulator</source>
      <translation>một đầu ra của trình mô phỏng</translation>
    </message>
    <message>
      <source>and beyond the table</source>
      <translation>và ở ngoài bảng thì</translation>
    </message>
    <message>
      <source>and in a forecast</source>
      <translation>và trong dự báo thì</translation>
    </message>
    <message>
      <source>any row</source>
      <translation>hàng bất kỳ</translation>
    </message>
    <message>
      <source>any state</source>
      <translation>trạng thái bất kỳ</translation>
    </message>
    <message>
      <source>any table</source>
      <translation>bảng bất kỳ</translation>
    </message>
    <message>
      <source>approximation</source>
      <translation>xấp xỉ</translation>
    </message>
    <message>
      <source>as a rate</source>
      <translation>dạng tốc độ</translation>
    </message>
    <message>
      <source>as fitted</source>
      <translation>sau khi khớp</translation>
    </message>
    <message>
      <source>as for costs</source>
      <translation>như với chi phí</translation>
    </message>
    <message>
      <source>as in the rows</source>
      <translation>như trong các hàng</translation>
    </message>
    <message>
      <source>as rates, from probabilities for whole bands</source>
      <translation>thành tỷ suất, từ xác suất cho cả nhóm</translation>
    </message>
    <message>
      <source>as the table lists them</source>
      <translation>theo thứ tự trong bảng</translation>
    </message>
    <message>
      <source>as they are</source>
      <translation>giữ nguyên</translation>
    </message>
    <message>
      <source>at both ends (half-cycle correction)</source>
      <translation>ở cả hai đầu (hiệu chỉnh nửa chu kỳ)</translation>
    </message>
    <message>
      <source>at each</source>
      <translation>tại mỗi</translation>
    </message>
    <message>
      <source>at least</source>
      <translation>tối thiểu</translation>
    </message>
    <message>
      <source>at most</source>
      <translation>tối đa</translation>
    </message>
    <message>
      <source>at risk</source>
      <translation>còn nguy cơ</translation>
    </message>
    <message>
      <source>at the end of each cycle</source>
      <translation>ở cuối mỗi chu kỳ</translation>
    </message>
    <message>
      <source>at the high value</source>
      <translation>ở giá trị cao</translation>
    </message>
    <message>
      <source>at the low value</source>
      <translation>ở giá trị thấp</translation>
    </message>
    <message>
      <source>at the start of each cycle</source>
      <translation>ở đầu mỗi chu kỳ</translation>
    </message>
    <message>
      <source>at the starting values</source>
      <translation>tại các giá trị ban đầu</translation>
    </message>
    <message>
      <source>at time</source>
      <translation>tại thời điểm</translation>
    </message>
    <message>
      <source>automatic</source>
      <translation>tự động</translation>
    </message>
    <message>
      <source>automatic, or such as 2020-03-01</source>
      <translation>tự động, hoặc như 2020-03-01</translation>
    </message>
    <message>
      <source>averted</source>
      <translation>tránh được</translation>
    </message>
    <message>
      <source>bar</source>
      <translation>gạch đứng</translation>
    </message>
    <message>
      <source>bars</source>
      <translation>gạch đứng</translation>
    </message>
    <message>
      <source>base case</source>
      <translation>trường hợp cơ sở</translation>
    </message>
    <message>
      <source>below</source>
      <translation>dưới</translation>
    </message>
    <message>
      <source>best sets</source>
      <translation>các bộ tốt nhất</translation>
    </message>
    <message>
      <source>beta (0 to 1)</source>
      <translation>beta (0 đến 1)</translation>
    </message>
    <message>
      <source>beta-binomial</source>
      <translation>beta-nhị thức</translation>
    </message>
    <message>
      <source>billions</source>
      <translation>tỷ</translation>
    </message>
    <message>
      <source>binomial</source>
      <translation>nhị thức</translation>
    </message>
    <message>
      <source>both</source>
      <translation>cả hai</translation>
    </message>
    <message>
      <source>bracketing the root of the score</source>
      <translation>cách thu hẹp khoảng chứa nghiệm của hàm score</translation>
    </message>
    <message>
      <source>break-even</source>
      <translation>hòa vốn</translation>
    </message>
    <message>
      <source>calibrated</source>
      <translation>được hiệu chỉnh</translation>
    </message>
    <message>
      <source>calibrated, from {prior}</source>
      <translation>được hiệu chỉnh, từ {prior}</translation>
    </message>
    <message>
      <source>cases</source>
      <translation>ca bệnh</translation>
    </message>
    <message>
      <source>cases averted</source>
      <translation>ca bệnh tránh được</translation>
    </message>
    <message>
      <source>chain {number}</source>
      <translation>chuỗi {number}</translation>
    </message>
    <message>
      <source>choose a column…</source>
      <translation>chọn một cột…</translation>
    </message>
    <message>
      <source>choose a simulator</source>
      <translation>chọn trình mô phỏng</translation>
    </message>
    <message>
      <source>choose or type the model's output</source>
      <translation>chọn hoặc nhập đầu ra của mô hình</translation>
    </message>
    <message>
      <source>choose the curves</source>
      <translation>chọn các đường cong</translation>
    </message>
    <message>
      <source>choose the infected states</source>
      <translation>chọn các trạng thái nhiễm</translation>
    </message>
    <message>
      <source>choose…</source>
      <translation>chọn…</translation>
    </message>
    <message>
      <source>combinations of times in state</source>
      <translation>tổ hợp thời gian ở trạng thái</translation>
    </message>
    <message>
      <source>comma</source>
      <translation>dấu phẩy</translation>
    </message>
    <message>
      <source>comma: 1,5</source>
      <translation>dấu phẩy: 1,5</translation>
    </message>
    <message>
      <source>comparator</source>
      <translation>đối chứng</translation>
    </message>
    <message>
      <source>complementary log-log</source>
      <translation>log-log bù</translation>
    </message>
    <message>
      <source>component added</source>
      <translation>thành phần được thêm</translation>
    </message>
    <message>
      <source>constant</source>
      <translation>hằng số</translation>
    </message>
    <message>
      <source>corrected</source>
      <translation>đã hiệu chỉnh</translation>
    </message>
    <message>
      <source>cost {amount}</source>
      <translation>chi phí {amount}</translation>
    </message>
    <message>
      <source>costs {amount} more {interval}</source>
      <translation>tốn thêm {amount} {interval}</translation>
    </message>
    <message>
      <source>costs {costs}, effects {effects}</source>
      <translation>chi phí {costs}, hiệu quả {effects}</translation>
    </message>
    <message>
      <source>credible</source>
      <translation>khả tín</translation>
    </message>
    <message>
      <source>cumulative hazard</source>
      <translation>nguy cơ tích lũy</translation>
    </message>
    <message>
      <source>cumulative: the running total so far</source>
      <translation>tích lũy: tổng cộng dồn đến lúc đó</translation>
    </message>
    <message>
      <source>current: how many there are at that time</source>
      <translation>hiện có: số lượng tại thời điểm đó</translation>
    </message>
    <message>
      <source>curvature</source>
      <translation>theo độ cong</translation>
    </message>
    <message>
      <source>cycles</source>
      <translation>chu kỳ</translation>
    </message>
    <message>
      <source>data</source>
      <translation>dữ liệu</translation>
    </message>
    <message>
      <source>date</source>
      <translation>ngày</translation>
    </message>
    <message>
      <source>dates</source>
      <translation>ngày</translation>
    </message>
    <message>
      <source>day, month, year</source>
      <translation>ngày, tháng, năm</translation>
    </message>
    <message>
      <source>days</source>
      <translation>ngày</translation>
    </message>
    <message>
      <source>deaths</source>
      <translation>tử vong</translation>
    </message>
    <message>
      <source>deaths are not counted</source>
      <translation>không đếm tử vong</translation>
    </message>
    <message>
      <source>deaths averted</source>
      <translation>tử vong tránh được</translation>
    </message>
    <message>
      <source>delete columns</source>
      <translation>xóa cột</translation>
    </message>
    <message>
      <source>delete rows</source>
      <translation>xóa hàng</translation>
    </message>
    <message>
      <source>density</source>
      <translation>mật độ</translation>
    </message>
    <message>
      <source>difference</source>
      <translation>chênh lệch</translation>
    </message>
    <message>
      <source>different</source>
      <translation>khác nhau</translation>
    </message>
    <message>
      <source>different at different ages</source>
      <translation>khác nhau theo tuổi</translation>
    </message>
    <message>
      <source>different in different years</source>
      <translation>khác nhau theo năm</translation>
    </message>
    <message>
      <source>digitised</source>
      <translation>số hóa</translation>
    </message>
    <message>
      <source>discounted</source>
      <translation>đã chiết khấu</translation>
    </message>
    <message>
      <source>distinct sets</source>
      <translation>số bộ khác nhau</translation>
    </message>
    <message>
      <source>divergences</source>
      <translation>số lần phân kỳ</translation>
    </message>
    <message>
      <source>dominant</source>
      <translation>vượt trội</translation>
    </message>
    <message>
      <source>dominated</source>
      <translation>bị vượt trội</translation>
    </message>
    <message>
      <source>doubtful</source>
      <translation>đáng ngờ</translation>
    </message>
    <message>
      <source>draws from the curvature</source>
      <translation>mẫu rút theo độ cong</translation>
    </message>
    <message>
      <source>draws, from the heaviest</source>
      <translation>mẫu rút, từ nặng nhất</translation>
    </message>
    <message>
      <source>drop from the peak</source>
      <translation>mức giảm từ đỉnh</translation>
    </message>
    <message>
      <source>dropped here</source>
      <translation>bị loại ở đây</translation>
    </message>
    <message>
      <source>each person</source>
      <translation>mỗi người</translation>
    </message>
    <message>
      <source>each, %</source>
      <translation>mỗi mẫu, %</translation>
    </message>
    <message>
      <source>earlier</source>
      <translation>sớm hơn</translation>
    </message>
    <message>
      <source>edit cells</source>
      <translation>sửa ô</translation>
    </message>
    <message>
      <source>effect {amount}</source>
      <translation>hiệu quả {amount}</translation>
    </message>
    <message>
      <source>effective sample size</source>
      <translation>cỡ mẫu hiệu dụng</translation>
    </message>
    <message>
      <source>end of follow-up</source>
      <translation>hết theo dõi</translation>
    </message>
    <message>
      <source>end of the data</source>
      <translation>cuối dữ liệu</translation>
    </message>
    <message>
      <source>end of warm-up</source>
      <translation>hết khởi động</translation>
    </message>
    <message>
      <source>equation</source>
      <translation>phương trình</translation>
    </message>
    <message>
      <source>ess</source>
      <translation>ESS</translation>
    </message>
    <message>
      <source>estimate</source>
      <translation>ước lượng</translation>
    </message>
    <message>
      <source>estimate {name}</source>
      <translation>ước lượng {name}</translation>
    </message>
    <message>
      <source>estimated</source>
      <translation>được ước lượng</translation>
    </message>
    <message>
      <source>estimated, or {time}</source>
      <translation>ước lượng, hoặc {time}</translation>
    </message>
    <message>
      <source>estimated, the same at every age</source>
      <translation>ước lượng, như nhau ở mọi tuổi</translation>
    </message>
    <message>
      <source>estimated; or as 9 or 6-12</source>
      <translation>ước lượng; hoặc như 9 hay 6-12</translation>
    </message>
    <message>
      <source>estimated; or days, as 9 or 6-12</source>
      <translation>ước lượng; hoặc số ngày, như 9 hay 6-12</translation>
    </message>
    <message>
      <source>events so far</source>
      <translation>biến cố lũy kế</translation>
    </message>
    <message>
      <source>every</source>
      <translation>mỗi</translation>
    </message>
    <message>
      <source>every row</source>
      <translation>mọi hàng</translation>
    </message>
    <message>
      <source>every row: none is censored</source>
      <translation>mọi hàng: không có kiểm duyệt</translation>
    </message>
    <message>
      <source>exact</source>
      <translation>chính xác</translation>
    </message>
    <message>
      <source>expected</source>
      <translation>kỳ vọng</translation>
    </message>
    <message>
      <source>expected if the model is right</source>
      <translation>kỳ vọng nếu mô hình đúng</translation>
    </message>
    <message>
      <source>exponential</source>
      <translation>mũ</translation>
    </message>
    <message>
      <source>extendedly dominated</source>
      <translation>bị vượt trội mở rộng</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>thất bại</translation>
    </message>
    <message>
      <source>failed model runs</source>
      <translation>lượt tính thất bại</translation>
    </message>
    <message>
      <source>fewer</source>
      <translation>ít hơn</translation>
    </message>
    <message>
      <source>find out</source>
      <translation>tự kiểm tra</translation>
    </message>
    <message>
      <source>fisher</source>
      <translation>Fisher</translation>
    </message>
    <message>
      <source>fit</source>
      <translation>khớp</translation>
    </message>
    <message>
      <source>fitted hazards</source>
      <translation>nguy cơ đã khớp</translation>
    </message>
    <message>
      <source>fix {name}</source>
      <translation>cố định {name}</translation>
    </message>
    <message>
      <source>fixed</source>
      <translation>cố định</translation>
    </message>
    <message>
      <source>flat</source>
      <translation>phẳng</translation>
    </message>
    <message>
      <source>for each one</source>
      <translation>trên mỗi cá thể</translation>
    </message>
    <message>
      <source>for ever</source>
      <translation>mãi mãi</translation>
    </message>
    <message>
      <source>free</source>
      <translation>tự do</translation>
    </message>
    <message>
      <source>from</source>
      <translation>từ</translation>
    </message>
    <message>
      <source>from the rows where</source>
      <translation>từ các hàng thỏa</translation>
    </message>
    <message>
      <source>from the table</source>
      <translation>từ bảng</translation>
    </message>
    <message>
      <source>from the unit of time</source>
      <translation>theo đơn vị thời gian</translation>
    </message>
    <message>
      <source>from_rate and from_probability give a probability for one cycle, with a state’s exits taken as competing risks at constant rates.</source>
      <translation>from_rate và from_probability cho xác suất trong một chu kỳ, coi các lối ra của một trạng thái là các nguy cơ cạnh tranh với tốc độ không đổi.</translation>
    </message>
    <message>
      <source>frontier</source>
      <translation>đường biên</translation>
    </message>
    <message>
      <source>full-rank</source>
      <translation>hạng đầy đủ</translation>
    </message>
    <message>
      <source>gains {amount} {interval}</source>
      <translation>tăng thêm {amount} {interval}</translation>
    </message>
    <message>
      <source>gamma</source>
      <translation>gamma</translation>
    </message>
    <message>
      <source>generalised gamma</source>
      <translation>gamma tổng quát</translation>
    </message>
    <message>
      <source>given all the data</source>
      <translation>khi biết toàn bộ dữ liệu</translation>
    </message>
    <message>
      <source>given the data so far</source>
      <translation>khi biết dữ liệu đến lúc đó</translation>
    </message>
    <message>
      <source>gives</source>
      <translation>cho</translation>
    </message>
    <message>
      <source>goes on wandering</source>
      <translation>tiếp tục biến động</translation>
    </message>
    <message>
      <source>good</source>
      <translation>tốt</translation>
    </message>
    <message>
      <source>gradient</source>
      <translation>gradient</translation>
    </message>
    <message>
      <source>has no descendants</source>
      <translation>không có hậu duệ</translation>
    </message>
    <message>
      <source>has no value</source>
      <translation>không có giá trị</translation>
    </message>
    <message>
      <source>hazard</source>
      <translation>nguy cơ tức thời</translation>
    </message>
    <message>
      <source>hazard spline</source>
      <translation>spline nguy cơ</translation>
    </message>
    <message>
      <source>high</source>
      <translation>cao</translation>
    </message>
    <message>
      <source>holding each value</source>
      <translation>giữ từng giá trị</translation>
    </message>
    <message>
      <source>holds its end values</source>
      <translation>giữ các giá trị ở hai đầu</translation>
    </message>
    <message>
      <source>holds its last value</source>
      <translation>giữ giá trị cuối</translation>
    </message>
    <message>
      <source>hours</source>
      <translation>giờ</translation>
    </message>
    <message>
      <source>how a table is read</source>
      <translation>cách đọc bảng</translation>
    </message>
    <message>
      <source>identity</source>
      <translation>đơn vị</translation>
    </message>
    <message>
      <source>identity: differences</source>
      <translation>đồng nhất: hiệu số</translation>
    </message>
    <message>
      <source>if published</source>
      <translation>nếu được công bố</translation>
    </message>
    <message>
      <source>in</source>
      <translation>trong</translation>
    </message>
    <message>
      <source>in 1 stage</source>
      <translation>1 giai đoạn</translation>
    </message>
    <message>
      <source>in all, %</source>
      <translation>cộng dồn, %</translation>
    </message>
    <message>
      <source>in each state</source>
      <translation>ở mỗi trạng thái</translation>
    </message>
    <message>
      <source>in each {length}</source>
      <translation>trong mỗi {length}</translation>
    </message>
    <message>
      <source>in row {row}</source>
      <translation>ở hàng {row}</translation>
    </message>
    <message>
      <source>in steps with sd</source>
      <translation>với các bước có độ lệch chuẩn</translation>
    </message>
    <message>
      <source>in the year</source>
      <translation>trong năm</translation>
    </message>
    <message>
      <source>in {count} stages</source>
      <translation>{count} giai đoạn</translation>
    </message>
    <message>
      <source>incremental mixture importance sampling (Raftery and Bao 2010)</source>
      <translation>phương pháp lấy mẫu theo trọng số hỗn hợp tăng dần (Raftery và Bao 2010)</translation>
    </message>
    <message>
      <source>infections</source>
      <translation>ca nhiễm</translation>
    </message>
    <message>
      <source>infections averted</source>
      <translation>ca nhiễm tránh được</translation>
    </message>
    <message>
      <source>is a random walk from</source>
      <translation>là bước ngẫu nhiên từ</translation>
    </message>
    <message>
      <source>iteration</source>
      <translation>bước lặp</translation>
    </message>
    <message>
      <source>its Monte Carlo error</source>
      <translation>sai số Monte Carlo của nó</translation>
    </message>
    <message>
      <source>its own in each</source>
      <translation>riêng cho từng vùng</translation>
    </message>
    <message>
      <source>its parabola</source>
      <translation>parabol của nó</translation>
    </message>
    <message>
      <source>its quadratic</source>
      <translation>xấp xỉ bậc hai</translation>
    </message>
    <message>
      <source>joined by lines</source>
      <translation>nối bằng đường thẳng</translation>
    </message>
    <message>
      <source>just after the jump</source>
      <translation>ngay sau bước nhảy</translation>
    </message>
    <message>
      <source>just before the jump</source>
      <translation>ngay trước bước nhảy</translation>
    </message>
    <message>
      <source>keep as columns</source>
      <translation>giữ là cột</translation>
    </message>
    <message>
      <source>keep it</source>
      <translation>giữ lại</translation>
    </message>
    <message>
      <source>knots in this walk</source>
      <translation>nút trong bước ngẫu nhiên này</translation>
    </message>
    <message>
      <source>labels</source>
      <translation>nhãn</translation>
    </message>
    <message>
      <source>lag</source>
      <translation>độ trễ</translation>
    </message>
    <message>
      <source>lags in this delay</source>
      <translation>bước trễ trong độ trễ này</translation>
    </message>
    <message>
      <source>largest weight</source>
      <translation>trọng số lớn nhất</translation>
    </message>
    <message>
      <source>lasts to the end</source>
      <translation>kéo dài đến cuối</translation>
    </message>
    <message>
      <source>later</source>
      <translation>muộn hơn</translation>
    </message>
    <message>
      <source>latin</source>
      <translation>Latin</translation>
    </message>
    <message>
      <source>leapfrog step</source>
      <translation>bước leapfrog</translation>
    </message>
    <message>
      <source>leave it out</source>
      <translation>bỏ đi</translation>
    </message>
    <message>
      <source>left out</source>
      <translation>bị bỏ</translation>
    </message>
    <message>
      <source>level</source>
      <translation>ngưỡng</translation>
    </message>
    <message>
      <source>level between</source>
      <translation>giữ nguyên ở giữa</translation>
    </message>
    <message>
      <source>likelihood</source>
      <translation>hàm hợp lý</translation>
    </message>
    <message>
      <source>line {line}</source>
      <translation>dòng {line}</translation>
    </message>
    <message>
      <source>local average</source>
      <translation>trung bình cục bộ</translation>
    </message>
    <message>
      <source>log cumulative hazard</source>
      <translation>log nguy cơ tích lũy</translation>
    </message>
    <message>
      <source>log cumulative odds</source>
      <translation>log số chênh tích lũy</translation>
    </message>
    <message>
      <source>log evidence</source>
      <translation>log hợp lý biên</translation>
    </message>
    <message>
      <source>log posterior</source>
      <translation>log hậu nghiệm</translation>
    </message>
    <message>
      <source>log scale</source>
      <translation>thang log</translation>
    </message>
    <message>
      <source>log-likelihood</source>
      <translation>log hợp lý</translation>
    </message>
    <message>
      <source>log-logistic</source>
      <translation>log-logistic</translation>
    </message>
    <message>
      <source>log-normal</source>
      <translation>log-chuẩn</translation>
    </message>
    <message>
      <source>log: ratios</source>
      <translation>log: tỷ số</translation>
    </message>
    <message>
      <source>logit: odds ratios</source>
      <translation>logit: tỷ số chênh</translation>
    </message>
    <message>
      <source>lognormal</source>
      <translation>log-chuẩn</translation>
    </message>
    <message>
      <source>loses {amount} {interval}</source>
      <translation>mất đi {amount} {interval}</translation>
    </message>
    <message>
      <source>low</source>
      <translation>thấp</translation>
    </message>
    <message>
      <source>lower</source>
      <translation>cận dưới</translation>
    </message>
    <message>
      <source>lower bound on the log evidence</source>
      <translation>cận dưới của log bằng chứng</translation>
    </message>
    <message>
      <source>make {name} uncertain</source>
      <translation>cho {name} bất định</translation>
    </message>
    <message>
      <source>mean</source>
      <translation>trung bình</translation>
    </message>
    <message>
      <source>mean-field</source>
      <translation>trường trung bình</translation>
    </message>
    <message>
      <source>median</source>
      <translation>trung vị</translation>
    </message>
    <message>
      <source>millions</source>
      <translation>triệu</translation>
    </message>
    <message>
      <source>minutes</source>
      <translation>phút</translation>
    </message>
    <message>
      <source>model</source>
      <translation>mô hình</translation>
    </message>
    <message>
      <source>month, day, year</source>
      <translation>tháng, ngày, năm</translation>
    </message>
    <message>
      <source>months</source>
      <translation>tháng</translation>
    </message>
    <message>
      <source>more</source>
      <translation>nhiều hơn</translation>
    </message>
    <message>
      <source>move {name}</source>
      <translation>di chuyển {name}</translation>
    </message>
    <message>
      <source>multinomial</source>
      <translation>đa thức</translation>
    </message>
    <message>
      <source>negative binomial</source>
      <translation>nhị thức âm</translation>
    </message>
    <message>
      <source>never</source>
      <translation>không bao giờ</translation>
    </message>
    <message>
      <source>new column</source>
      <translation>cột mới</translation>
    </message>
    <message>
      <source>new prior</source>
      <translation>tiên nghiệm mới</translation>
    </message>
    <message>
      <source>new: how many arose in each period</source>
      <translation>mới: số phát sinh trong mỗi kỳ</translation>
    </message>
    <message>
      <source>newton: theta is {value:.10f}</source>
      <translation>newton: theta là {value:.10f}</translation>
    </message>
    <message>
      <source>no</source>
      <translation>không</translation>
    </message>
    <message>
      <source>no change</source>
      <translation>không thay đổi</translation>
    </message>
    <message>
      <source>no column</source>
      <translation>không có cột</translation>
    </message>
    <message>
      <source>no difference</source>
      <translation>không khác biệt</translation>
    </message>
    <message>
      <source>no repeat</source>
      <translation>không lặp</translation>
    </message>
    <message>
      <source>no result</source>
      <translation>không có kết quả</translation>
    </message>
    <message>
      <source>no state: it ends here</source>
      <translation>không trạng thái: kết thúc ở đây</translation>
    </message>
    <message>
      <source>no table</source>
      <translation>không có bảng</translation>
    </message>
    <message>
      <source>none</source>
      <translation>không có</translation>
    </message>
    <message>
      <source>none from {low} to {high}</source>
      <translation>không có từ {low} đến {high}</translation>
    </message>
    <message>
      <source>none: only alive and dead</source>
      <translation>không có: chỉ sống và chết</translation>
    </message>
    <message>
      <source>none: transmission never changed</source>
      <translation>không: lây truyền không thay đổi</translation>
    </message>
    <message>
      <source>none; 0.03 is 3%</source>
      <translation>không; 0.03 là 3%</translation>
    </message>
    <message>
      <source>normal</source>
      <translation>chuẩn</translation>
    </message>
    <message>
      <source>not discounted</source>
      <translation>không chiết khấu</translation>
    </message>
    <message>
      <source>not fitted</source>
      <translation>không khớp</translation>
    </message>
    <message>
      <source>not given</source>
      <translation>chưa cho</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>không gì</translation>
    </message>
    <message>
      <source>nothing but the models had to be compiled</source>
      <translation>không phải biên dịch gì ngoài các mô hình</translation>
    </message>
    <message>
      <source>nothing: each row is fitted by itself</source>
      <translation>không: mỗi hàng được khớp riêng</translation>
    </message>
    <message>
      <source>numbers</source>
      <translation>số</translation>
    </message>
    <message>
      <source>numbers to hold at once, counting each row and each draw</source>
      <translation>số cần giữ cùng lúc, tính từng hàng và từng mẫu rút</translation>
    </message>
    <message>
      <source>observed</source>
      <translation>quan sát</translation>
    </message>
    <message>
      <source>odds spline</source>
      <translation>spline số chênh</translation>
    </message>
    <message>
      <source>off</source>
      <translation>tắt</translation>
    </message>
    <message>
      <source>ok</source>
      <translation>đạt</translation>
    </message>
    <message>
      <source>old prior</source>
      <translation>tiên nghiệm cũ</translation>
    </message>
    <message>
      <source>on</source>
      <translation>bật</translation>
    </message>
    <message>
      <source>on a log scale</source>
      <translation>trên thang log</translation>
    </message>
    <message>
      <source>on a logit scale</source>
      <translation>trên thang logit</translation>
    </message>
    <message>
      <source>one column</source>
      <translation>một cột</translation>
    </message>
    <message>
      <source>one observation</source>
      <translation>một quan sát</translation>
    </message>
    <message>
      <source>one ordinary differential equation</source>
      <translation>một phương trình vi phân thường</translation>
    </message>
    <message>
      <source>one parameter</source>
      <translation>một tham số</translation>
    </message>
    <message>
      <source>one target</source>
      <translation>một mục tiêu</translation>
    </message>
    <message>
      <source>one: each row is a person</source>
      <translation>một: mỗi hàng là một người</translation>
    </message>
    <message>
      <source>only a range is known</source>
      <translation>chỉ biết khoảng</translation>
    </message>
    <message>
      <source>only its own day</source>
      <translation>chỉ ngày của riêng nó</translation>
    </message>
    <message>
      <source>only its own month, quarter or year</source>
      <translation>chỉ tháng, quý hoặc năm của riêng nó</translation>
    </message>
    <message>
      <source>only its own period, which lasts {length}</source>
      <translation>chỉ kỳ của riêng nó, dài {length}</translation>
    </message>
    <message>
      <source>only its own {count} days</source>
      <translation>chỉ {count} ngày của riêng nó</translation>
    </message>
    <message>
      <source>or fix it at</source>
      <translation>hoặc cố định bằng</translation>
    </message>
    <message>
      <source>or type a condition</source>
      <translation>hoặc nhập điều kiện</translation>
    </message>
    <message>
      <source>other</source>
      <translation>khác</translation>
    </message>
    <message>
      <source>outcome {number}</source>
      <translation>kết cục {number}</translation>
    </message>
    <message>
      <source>outside</source>
      <translation>bên ngoài</translation>
    </message>
    <message>
      <source>over</source>
      <translation>trong</translation>
    </message>
    <message>
      <source>panel</source>
      <translation>khung</translation>
    </message>
    <message>
      <source>paper</source>
      <translation>theo bài báo</translation>
    </message>
    <message>
      <source>parameter</source>
      <translation>tham số</translation>
    </message>
    <message>
      <source>parameters</source>
      <translation>tham số</translation>
    </message>
    <message>
      <source>particle marginal Metropolis-Hastings (Andrieu et al. 2010)</source>
      <translation>thuật toán Metropolis-Hastings biên dùng hạt (Andrieu et al. 2010)</translation>
    </message>
    <message>
      <source>particles</source>
      <translation>số hạt</translation>
    </message>
    <message>
      <source>parts in these expressions, once the equations that they name are written out</source>
      <translation>thành phần trong các biểu thức này, sau khi khai triển các phương trình được nhắc đến</translation>
    </message>
    <message>
      <source>pasted</source>
      <translation>đã_dán</translation>
    </message>
    <message>
      <source>patients</source>
      <translation>bệnh nhân</translation>
    </message>
    <message>
      <source>people</source>
      <translation>người</translation>
    </message>
    <message>
      <source>per cycle</source>
      <translation>mỗi chu kỳ</translation>
    </message>
    <message>
      <source>per day</source>
      <translation>mỗi ngày</translation>
    </message>
    <message>
      <source>per hour</source>
      <translation>mỗi giờ</translation>
    </message>
    <message>
      <source>per minute</source>
      <translation>mỗi phút</translation>
    </message>
    <message>
      <source>per month</source>
      <translation>mỗi tháng</translation>
    </message>
    <message>
      <source>per quarter</source>
      <translation>mỗi quý</translation>
    </message>
    <message>
      <source>per second</source>
      <translation>mỗi giây</translation>
    </message>
    <message>
      <source>per week</source>
      <translation>mỗi tuần</translation>
    </message>
    <message>
      <source>per year</source>
      <translation>mỗi năm</translation>
    </message>
    <message>
      <source>per {count}</source>
      <translation>trên {count}</translation>
    </message>
    <message>
      <source>perfect mixing</source>
      <translation>trộn hoàn hảo</translation>
    </message>
    <message>
      <source>plot</source>
      <translation>biểu đồ</translation>
    </message>
    <message>
      <source>point: 1.5</source>
      <translation>dấu chấm: 1.5</translation>
    </message>
    <message>
      <source>posterior</source>
      <translation>hậu nghiệm</translation>
    </message>
    <message>
      <source>posterior density</source>
      <translation>mật độ hậu nghiệm</translation>
    </message>
    <message>
      <source>predicted by the model</source>
      <translation>mô hình dự báo</translation>
    </message>
    <message>
      <source>prior</source>
      <translation>tiên nghiệm</translation>
    </message>
    <message>
      <source>probit</source>
      <translation>probit</translation>
    </message>
    <message>
      <source>probit of the cumulative risk</source>
      <translation>probit của xác suất tích lũy</translation>
    </message>
    <message>
      <source>probit spline</source>
      <translation>spline probit</translation>
    </message>
    <message>
      <source>profile</source>
      <translation>profile</translation>
    </message>
    <message>
      <source>proportional-hazards Weibull</source>
      <translation>Weibull nguy cơ tỷ lệ</translation>
    </message>
    <message>
      <source>q025 ({low:g}) must be less than q975 ({high:g}).</source>
      <translation>q025 ({low:g}) phải nhỏ hơn q975 ({high:g}).</translation>
    </message>
    <message>
      <source>q025 and q975 of a {name} distribution must be numbers or constants.</source>
      <translation>q025 và q975 của phân phối {name} phải là số hoặc hằng số.</translation>
    </message>
    <message>
      <source>quantile residual</source>
      <translation>phần dư phân vị</translation>
    </message>
    <message>
      <source>quarters</source>
      <translation>quý</translation>
    </message>
    <message>
      <source>random</source>
      <translation>ngẫu nhiên</translation>
    </message>
    <message>
      <source>random-walk Metropolis-Hastings (Hastings 1970)</source>
      <translation>Metropolis-Hastings bước ngẫu nhiên (Hastings 1970)</translation>
    </message>
    <message>
      <source>rank, %</source>
      <translation>hạng, %</translation>
    </message>
    <message>
      <source>ratio {ratio}: accepted</source>
      <translation>tỷ số {ratio}: chấp nhận</translation>
    </message>
    <message>
      <source>ratio {ratio}: refused</source>
      <translation>tỷ số {ratio}: từ chối</translation>
    </message>
    <message>
      <source>read a changed file</source>
      <translation>đọc tệp đã thay đổi</translation>
    </message>
    <message>
      <source>read as rows</source>
      <translation>đọc thành hàng</translation>
    </message>
    <message>
      <source>readings at a time in these expressions, once the equations that they name are written out</source>
      <translation>lần đọc theo thời điểm trong các biểu thức này, sau khi khai triển các phương trình được nhắc đến</translation>
    </message>
    <message>
      <source>rebuilt</source>
      <translation>dựng lại</translation>
    </message>
    <message>
      <source>rejection approximate Bayesian computation (Pritchard et al. 1999) with, for many rows, summaries learnt by regression (Fearnhead and Prangle 2012)</source>
      <translation>tính toán Bayes xấp xỉ bằng loại bỏ (Pritchard et al. 1999), với các thống kê tóm tắt học bằng hồi quy khi có nhiều hàng (Fearnhead and Prangle 2012)</translation>
    </message>
    <message>
      <source>remove a table</source>
      <translation>xóa bảng</translation>
    </message>
    <message>
      <source>remove {name}</source>
      <translation>xóa {name}</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>đã xóa</translation>
    </message>
    <message>
      <source>rename a column</source>
      <translation>đổi tên cột</translation>
    </message>
    <message>
      <source>rename a table</source>
      <translation>đổi tên bảng</translation>
    </message>
    <message>
      <source>report</source>
      <translation>báo cáo</translation>
    </message>
    <message>
      <source>reported cases</source>
      <translation>ca được báo cáo</translation>
    </message>
    <message>
      <source>reported cases averted</source>
      <translation>ca được báo cáo tránh được</translation>
    </message>
    <message>
      <source>residual</source>
      <translation>phần dư</translation>
    </message>
    <message>
      <source>response surfaces (Box and Wilson 1951)</source>
      <translation>mặt đáp ứng (Box và Wilson 1951)</translation>
    </message>
    <message>
      <source>results</source>
      <translation>kết quả</translation>
    </message>
    <message>
      <source>revised</source>
      <translation>đã sửa</translation>
    </message>
    <message>
      <source>rising</source>
      <translation>tăng dần</translation>
    </message>
    <message>
      <source>round</source>
      <translation>vòng</translation>
    </message>
    <message>
      <source>rounded down: 5 means from 5 to 6</source>
      <translation>làm tròn xuống: 5 nghĩa là từ 5 đến 6</translation>
    </message>
    <message>
      <source>row</source>
      <translation>hàng</translation>
    </message>
    <message>
      <source>rows in a forecast</source>
      <translation>hàng trong một dự báo</translation>
    </message>
    <message>
      <source>rows, counting each as often as its weight says</source>
      <translation>hàng, mỗi hàng tính theo trọng số của nó</translation>
    </message>
    <message>
      <source>run</source>
      <translation>lần chạy</translation>
    </message>
    <message>
      <source>sampling importance resampling (Smith and Gelfand 1992)</source>
      <translation>phương pháp lấy mẫu theo trọng số và tái chọn mẫu (Smith và Gelfand 1992)</translation>
    </message>
    <message>
      <source>saves {amount} {interval}</source>
      <translation>tiết kiệm {amount} {interval}</translation>
    </message>
    <message>
      <source>sd</source>
      <translation>SD</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>giây</translation>
    </message>
    <message>
      <source>semicolon</source>
      <translation>dấu chấm phẩy</translation>
    </message>
    <message>
      <source>semicolons</source>
      <translation>dấu chấm phẩy</translation>
    </message>
    <message>
      <source>sequential Monte Carlo approximate Bayesian computation (Beaumont et al. 2009), with distances rescaled in each generation (Prangle 2017) and, for many rows, summaries learnt by regression (Fearnhead and Prangle 2012)</source>
      <translation>tính toán Bayes xấp xỉ Monte Carlo tuần tự (Beaumont et al. 2009), với khoảng cách được chỉnh thang ở mỗi thế hệ (Prangle 2017) và các thống kê tóm tắt học bằng hồi quy khi có nhiều hàng (Fearnhead and Prangle 2012)</translation>
    </message>
    <message>
      <source>series</source>
      <translation>dãy</translation>
    </message>
    <message>
      <source>set up a decision</source>
      <translation>thiết lập quyết định</translation>
    </message>
    <message>
      <source>share, by eighths</source>
      <translation>tỷ lệ, theo tám phần</translation>
    </message>
    <message>
      <source>short</source>
      <translation>ngắn</translation>
    </message>
    <message>
      <source>simulations</source>
      <translation>mô phỏng</translation>
    </message>
    <message>
      <source>six months</source>
      <translation>sáu tháng</translation>
    </message>
    <message>
      <source>size of the gradient</source>
      <translation>độ lớn gradient</translation>
    </message>
    <message>
      <source>smoothed</source>
      <translation>đã làm trơn</translation>
    </message>
    <message>
      <source>smoothed hazard</source>
      <translation>nguy cơ đã làm trơn</translation>
    </message>
    <message>
      <source>smoothed hazards</source>
      <translation>các nguy cơ đã làm trơn</translation>
    </message>
    <message>
      <source>so far</source>
      <translation>lũy kế</translation>
    </message>
    <message>
      <source>so there is no ICER to vary</source>
      <translation>nên không có ICER để thay đổi</translation>
    </message>
    <message>
      <source>spaces</source>
      <translation>dấu cách</translation>
    </message>
    <message>
      <source>splines</source>
      <translation>spline</translation>
    </message>
    <message>
      <source>standard</source>
      <translation>thông dụng</translation>
    </message>
    <message>
      <source>start</source>
      <translation>xuất phát</translation>
    </message>
    <message>
      <source>start a model</source>
      <translation>tạo mô hình</translation>
    </message>
    <message>
      <source>start a simulator</source>
      <translation>tạo trình mô phỏng</translation>
    </message>
    <message>
      <source>states</source>
      <translation>trạng thái</translation>
    </message>
    <message>
      <source>step</source>
      <translation>bước</translation>
    </message>
    <message>
      <source>step shortened</source>
      <translation>bước bị rút ngắn</translation>
    </message>
    <message>
      <source>stops at once</source>
      <translation>dừng ngay</translation>
    </message>
    <message>
      <source>such as 52</source>
      <translation>ví dụ 52</translation>
    </message>
    <message>
      <source>such as 7</source>
      <translation>ví dụ 7</translation>
    </message>
    <message>
      <source>such as early &lt; late</source>
      <translation>như early &lt; late</translation>
    </message>
    <message>
      <source>survival</source>
      <translation>sống còn</translation>
    </message>
    <message>
      <source>symmetric</source>
      <translation>đối xứng</translation>
    </message>
    <message>
      <source>tab</source>
      <translation>tab</translation>
    </message>
    <message>
      <source>tables</source>
      <translation>các bảng</translation>
    </message>
    <message>
      <source>tabs</source>
      <translation>dấu tab</translation>
    </message>
    <message>
      <source>text</source>
      <translation>văn bản</translation>
    </message>
    <message>
      <source>text in "quotes"</source>
      <translation>văn bản trong "dấu nháy"</translation>
    </message>
    <message>
      <source>that number</source>
      <translation>chính số đó</translation>
    </message>
    <message>
      <source>the BFGS quasi-Newton method (Nocedal and Wright 2006)</source>
      <translation>phương pháp tựa Newton BFGS (Nocedal và Wright 2006)</translation>
    </message>
    <message>
      <source>the ICER</source>
      <translation>ICER</translation>
    </message>
    <message>
      <source>the No-U-Turn sampler (Hoffman and Gelman 2014) in its multinomial form (Betancourt 2017)</source>
      <translation>bộ lấy mẫu No-U-Turn (Hoffman và Gelman 2014) ở dạng đa thức (Betancourt 2017)</translation>
    </message>
    <message>
      <source>the added net benefit</source>
      <translation>lợi ích ròng tăng thêm</translation>
    </message>
    <message>
      <source>the best of the others</source>
      <translation>tốt nhất trong số còn lại</translation>
    </message>
    <message>
      <source>the comparator</source>
      <translation>đối chứng</translation>
    </message>
    <message>
      <source>the day of its last count</source>
      <translation>ngày của số đếm cuối cùng</translation>
    </message>
    <message>
      <source>the decision</source>
      <translation>quyết định</translation>
    </message>
    <message>
      <source>the end</source>
      <translation>hết</translation>
    </message>
    <message>
      <source>the end of all the time since the row before</source>
      <translation>cuối toàn bộ khoảng thời gian kể từ hàng trước</translation>
    </message>
    <message>
      <source>the end of its period</source>
      <translation>cuối kỳ</translation>
    </message>
    <message>
      <source>the end of the data</source>
      <translation>cuối dữ liệu</translation>
    </message>
    <message>
      <source>the end of the horizon</source>
      <translation>cuối khung thời gian</translation>
    </message>
    <message>
      <source>the exported posterior has the same mean</source>
      <translation>hậu nghiệm đã xuất có cùng trung bình</translation>
    </message>
    <message>
      <source>the fitted value</source>
      <translation>giá trị khớp</translation>
    </message>
    <message>
      <source>the last row</source>
      <translation>hàng cuối</translation>
    </message>
    <message>
      <source>the model is drawn over the data</source>
      <translation>mô hình được vẽ trên dữ liệu</translation>
    </message>
    <message>
      <source>the model over the data</source>
      <translation>mô hình trên dữ liệu</translation>
    </message>
    <message>
      <source>the model’s cohort</source>
      <translation>đoàn hệ của mô hình</translation>
    </message>
    <message>
      <source>the model’s own, once</source>
      <translation>của chính mô hình, một lần</translation>
    </message>
    <message>
      <source>the model’s start</source>
      <translation>lúc mô hình bắt đầu</translation>
    </message>
    <message>
      <source>the month that begins on {day}</source>
      <translation>tháng bắt đầu vào {day}</translation>
    </message>
    <message>
      <source>the normal</source>
      <translation>phân phối chuẩn</translation>
    </message>
    <message>
      <source>the number in it</source>
      <translation>con số trong ô</translation>
    </message>
    <message>
      <source>the prior</source>
      <translation>tiên nghiệm</translation>
    </message>
    <message>
      <source>the prior predictive band</source>
      <translation>dải dự báo tiên nghiệm</translation>
    </message>
    <message>
      <source>the rest</source>
      <translation>phần còn lại</translation>
    </message>
    <message>
      <source>the rows are times 1, 2, 3…</source>
      <translation>các dòng là thời điểm 1, 2, 3…</translation>
    </message>
    <message>
      <source>the same</source>
      <translation>như trên</translation>
    </message>
    <message>
      <source>the same cell</source>
      <translation>cùng ô đó</translation>
    </message>
    <message>
      <source>the same in all</source>
      <translation>như nhau ở mọi vùng</translation>
    </message>
    <message>
      <source>the simplex method (Nelder and Mead 1965)</source>
      <translation>phương pháp đơn hình (Nelder và Mead 1965)</translation>
    </message>
    <message>
      <source>the simulator</source>
      <translation>trình mô phỏng</translation>
    </message>
    <message>
      <source>the start</source>
      <translation>lúc bắt đầu</translation>
    </message>
    <message>
      <source>the start of a band</source>
      <translation>đầu của một nhóm tuổi</translation>
    </message>
    <message>
      <source>the start of its period</source>
      <translation>đầu kỳ</translation>
    </message>
    <message>
      <source>the start of the next</source>
      <translation>đầu của nhóm kế tiếp</translation>
    </message>
    <message>
      <source>the states in time</source>
      <translation>trạng thái theo thời gian</translation>
    </message>
    <message>
      <source>the three optimisers are drawn</source>
      <translation>ba thuật toán tối ưu được vẽ</translation>
    </message>
    <message>
      <source>the time</source>
      <translation>thời gian</translation>
    </message>
    <message>
      <source>the tree</source>
      <translation>cây</translation>
    </message>
    <message>
      <source>the week that begins on {day}</source>
      <translation>tuần bắt đầu vào {day}</translation>
    </message>
    <message>
      <source>the whole population</source>
      <translation>toàn bộ dân số</translation>
    </message>
    <message>
      <source>the widest {count} of {total}</source>
      <translation>{count} rộng nhất trong {total}</translation>
    </message>
    <message>
      <source>the worth of one unit of effect</source>
      <translation>giá trị một đơn vị hiệu quả</translation>
    </message>
    <message>
      <source>there</source>
      <translation>ở đó</translation>
    </message>
    <message>
      <source>there is one curve</source>
      <translation>chỉ có một đường</translation>
    </message>
    <message>
      <source>this holds:</source>
      <translation>điều này đúng:</translation>
    </message>
    <message>
      <source>this jump</source>
      <translation>bước nhảy này</translation>
    </message>
    <message>
      <source>this life table, of probabilities for whole age bands</source>
      <translation>bảng sống này, với xác suất cho cả nhóm tuổi</translation>
    </message>
    <message>
      <source>this life table, of yearly probabilities</source>
      <translation>bảng sống này, xác suất hằng năm</translation>
    </message>
    <message>
      <source>this life table, of yearly rates</source>
      <translation>bảng sống này, tỷ suất hằng năm</translation>
    </message>
    <message>
      <source>this treatment effect</source>
      <translation>hiệu quả điều trị này</translation>
    </message>
    <message>
      <source>those before or after some time</source>
      <translation>các hàng trước hoặc sau một thời điểm</translation>
    </message>
    <message>
      <source>those where {condition}</source>
      <translation>các hàng có {condition}</translation>
    </message>
    <message>
      <source>three months</source>
      <translation>ba tháng</translation>
    </message>
    <message>
      <source>threshold</source>
      <translation>ngưỡng</translation>
    </message>
    <message>
      <source>time</source>
      <translation>thời gian</translation>
    </message>
    <message>
      <source>times in a curve</source>
      <translation>thời điểm trong một đường cong</translation>
    </message>
    <message>
      <source>times to stop at</source>
      <translation>thời điểm dừng</translation>
    </message>
    <message>
      <source>to</source>
      <translation>đến</translation>
    </message>
    <message>
      <source>to each group alone</source>
      <translation>riêng từng nhóm</translation>
    </message>
    <message>
      <source>to {state}</source>
      <translation>sang {state}</translation>
    </message>
    <message>
      <source>together, with covariates</source>
      <translation>chung, với hiệp biến</translation>
    </message>
    <message>
      <source>tolerance</source>
      <translation>dung sai</translation>
    </message>
    <message>
      <source>too high {place}</source>
      <translation>quá cao {place}</translation>
    </message>
    <message>
      <source>too high {place} (the data average {observed}, the model {fitted})</source>
      <translation>quá cao {place} (trung bình dữ liệu là {observed}, mô hình là {fitted})</translation>
    </message>
    <message>
      <source>too high {place} (the data have {observed}, its simulations {lower} to {upper})</source>
      <translation>quá cao {place} (dữ liệu là {observed}, các mô phỏng từ {lower} đến {upper})</translation>
    </message>
    <message>
      <source>too high {place} (the data have {observed}, the model {fitted})</source>
      <translation>quá cao {place} (dữ liệu là {observed}, mô hình là {fitted})</translation>
    </message>
    <message>
      <source>too high {place} (the data’s own curve gives {observed:.0%}, the model {fitted:.0%})</source>
      <translation>quá cao {place} (đường cong của dữ liệu cho {observed:.0%}, mô hình cho {fitted:.0%})</translation>
    </message>
    <message>
      <source>too low {place}</source>
      <translation>quá thấp {place}</translation>
    </message>
    <message>
      <source>too low {place} (the data average {observed}, the model {fitted})</source>
      <translation>quá thấp {place} (trung bình dữ liệu là {observed}, mô hình là {fitted})</translation>
    </message>
    <message>
      <source>too low {place} (the data have {observed}, its simulations {lower} to {upper})</source>
      <translation>quá thấp {place} (dữ liệu là {observed}, các mô phỏng từ {lower} đến {upper})</translation>
    </message>
    <message>
      <source>too low {place} (the data have {observed}, the model {fitted})</source>
      <translation>quá thấp {place} (dữ liệu là {observed}, mô hình là {fitted})</translation>
    </message>
    <message>
      <source>too low {place} (the data’s own curve gives {observed:.0%}, the model {fitted:.0%})</source>
      <translation>quá thấp {place} (đường cong của dữ liệu cho {observed:.0%}, mô hình cho {fitted:.0%})</translation>
    </message>
    <message>
      <source>total</source>
      <translation>tổng</translation>
    </message>
    <message>
      <source>tried this round</source>
      <translation>đã thử ở vòng này</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true hoặc false</translation>
    </message>
    <message>
      <source>true value</source>
      <translation>giá trị thật</translation>
    </message>
    <message>
      <source>truth</source>
      <translation>giá trị thật</translation>
    </message>
    <message>
      <source>typed</source>
      <translation>đã_nhập</translation>
    </message>
    <message>
      <source>typed here</source>
      <translation>nhập tại đây</translation>
    </message>
    <message>
      <source>uniform</source>
      <translation>đều</translation>
    </message>
    <message>
      <source>unit of effect</source>
      <translation>đơn vị hiệu quả</translation>
    </message>
    <message>
      <source>unknown</source>
      <translation>chưa biết</translation>
    </message>
    <message>
      <source>until</source>
      <translation>đến</translation>
    </message>
    <message>
      <source>upper</source>
      <translation>cận trên</translation>
    </message>
    <message>
      <source>use a survival curve</source>
      <translation>dùng đường sống còn</translation>
    </message>
    <message>
      <source>validation</source>
      <translation>thẩm định</translation>
    </message>
    <message>
      <source>value</source>
      <translation>giá trị</translation>
    </message>
    <message>
      <source>weeks</source>
      <translation>tuần</translation>
    </message>
    <message>
      <source>weeks from Monday (ISO)</source>
      <translation>tuần từ thứ Hai (ISO)</translation>
    </message>
    <message>
      <source>weeks from Sunday (MMWR)</source>
      <translation>tuần từ Chủ nhật (MMWR)</translation>
    </message>
    <message>
      <source>weight</source>
      <translation>trọng số</translation>
    </message>
    <message>
      <source>weight, by area</source>
      <translation>trọng số, theo diện tích</translation>
    </message>
    <message>
      <source>where {name} is {low} to {high}</source>
      <translation>khi {name} từ {low} đến {high}</translation>
    </message>
    <message>
      <source>where {name} is {value}</source>
      <translation>khi {name} là {value}</translation>
    </message>
    <message>
      <source>which lasts</source>
      <translation>kéo dài</translation>
    </message>
    <message>
      <source>with</source>
      <translation>có</translation>
    </message>
    <message>
      <source>with a knot every</source>
      <translation>với một nút mỗi</translation>
    </message>
    <message>
      <source>with its group</source>
      <translation>cùng nhóm của nó</translation>
    </message>
    <message>
      <source>with its values</source>
      <translation>với các giá trị</translation>
    </message>
    <message>
      <source>with the strategies</source>
      <translation>cùng các chiến lược</translation>
    </message>
    <message>
      <source>within</source>
      <translation>trong dải</translation>
    </message>
    <message>
      <source>written with double brackets above each one: [[{name}]]</source>
      <translation>các mục có ngoặc vuông kép ở trên mỗi mục: [[{name}]]</translation>
    </message>
    <message>
      <source>x axis</source>
      <translation>trục x</translation>
    </message>
    <message>
      <source>x out of n (binomial)</source>
      <translation>x trên n (nhị thức)</translation>
    </message>
    <message>
      <source>y axis</source>
      <translation>trục y</translation>
    </message>
    <message>
      <source>year, month, day</source>
      <translation>năm, tháng, ngày</translation>
    </message>
    <message>
      <source>year-month-day</source>
      <translation>năm-tháng-ngày</translation>
    </message>
    <message>
      <source>years</source>
      <translation>năm</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>có</translation>
    </message>
    <message>
      <source>yes and no</source>
      <translation>có và không</translation>
    </message>
    <message>
      <source>{amount:.2g} units of time for each person</source>
      <translation>{amount:.2g} đơn vị thời gian mỗi người</translation>
    </message>
    <message>
      <source>{amount:.2g} years for each person</source>
      <translation>{amount:.2g} năm mỗi người</translation>
    </message>
    <message>
      <source>{amount} days earlier</source>
      <translation>Sớm hơn {amount} ngày</translation>
    </message>
    <message>
      <source>{amount} days later</source>
      <translation>Muộn hơn {amount} ngày</translation>
    </message>
    <message>
      <source>{amount} in effect</source>
      <translation>{amount} đơn vị hiệu quả</translation>
    </message>
    <message>
      <source>{amount} of {name}</source>
      <translation>{amount} của {name}</translation>
    </message>
    <message>
      <source>{amount} per {unit}</source>
      <translation>{amount} cho mỗi {unit}</translation>
    </message>
    <message>
      <source>{amount} {unit}s</source>
      <translation>{amount} {unit}</translation>
    </message>
    <message>
      <source>{arm}: patients {patients}, events {events}. The rebuilt curve is within {gap:.2g} of the points.</source>
      <translation>{arm}: {patients} bệnh nhân, {events} biến cố. Đường dựng lại cách các điểm không quá {gap:.2g}.</translation>
    </message>
    <message>
      <source>{arm}: points moved so that the curve falls from 1: {count}, by at most {most:.2g}.</source>
      <translation>{arm}: số điểm được dời để đường giảm từ 1: {count}, nhiều nhất {most:.2g}.</translation>
    </message>
    <message>
      <source>{arm}: the curve and the numbers at risk disagree. Check that they are of the same arm and endpoint.</source>
      <translation>{arm}: đường và số người còn nguy cơ không khớp nhau. Hãy kiểm tra chúng thuộc cùng nhánh và tiêu chí.</translation>
    </message>
    <message>
      <source>{arm}: the curve and the numbers at risk do not allow the {events} events that were given.</source>
      <translation>{arm}: đường và số người còn nguy cơ không cho phép {events} biến cố như đã nhập.</translation>
    </message>
    <message>
      <source>{arm}: with no numbers at risk and no count of events, nobody is censored before the end.</source>
      <translation>{arm}: không có số người còn nguy cơ và số biến cố, nên không ai bị kiểm duyệt trước khi kết thúc.</translation>
    </message>
    <message>
      <source>{arrow}, each day</source>
      <translation>{arrow}, mỗi ngày</translation>
    </message>
    <message>
      <source>{arrow}, per unit of time</source>
      <translation>{arrow}, mỗi đơn vị thời gian</translation>
    </message>
    <message>
      <source>{before} With {setting} = {value}: {meaning}.</source>
      <translation>{before} Với {setting} = {value}: {meaning}.</translation>
    </message>
    <message>
      <source>{cell} can be read in more than one way. Which is right?</source>
      <translation>{cell} có thể đọc theo nhiều cách. Cách nào đúng?</translation>
    </message>
    <message>
      <source>{cell} can be read in more than one way. {choices} Say which under [data]: {table} = {{ file = "{file}", columns = {{ {key} = {{ {setting} = {example} }} }} }}</source>
      <translation>{cell} có thể đọc theo nhiều cách. {choices} Hãy nêu cách đúng trong [data]: {table} = {{ file = "{file}", columns = {{ {key} = {{ {setting} = {example} }} }} }}</translation>
    </message>
    <message>
      <source>{cell} could be a spreadsheet's number for the day {day}. Say whether the columns are dates, true or false, under [data]: {table} = {{ file = "{file}", across = true }}</source>
      <translation>{cell} có thể là số mà bảng tính dùng cho ngày {day}. Hãy cho biết trong [data] các cột có phải là ngày không (true hoặc false): {table} = {{ file = "{file}", across = true }}</translation>
    </message>
    <message>
      <source>{cell} could be {day_first} or {month_first}. Give the order, "dmy" or "mdy", under [data]: {table} = {{ file = "{file}", date_order = "dmy" }}</source>
      <translation>{cell} có thể là {day_first} hoặc {month_first}. Hãy ghi thứ tự, "dmy" hoặc "mdy", trong [data]: {table} = {{ file = "{file}", date_order = "dmy" }}</translation>
    </message>
    <message>
      <source>{cell} could be {point} or {comma}. Give the decimal mark, "." or ",", under [data]: {table} = {{ file = "{file}", decimal = "," }}</source>
      <translation>{cell} có thể là {point} hoặc {comma}. Hãy ghi dấu thập phân, "." hoặc ",", trong [data]: {table} = {{ file = "{file}", decimal = "," }}</translation>
    </message>
    <message>
      <source>{cell} differs from “{other}” only in letter case. Say whether to "ignore" or "keep" the difference, under [data]: {table} = {{ file = "{file}", letter_case = "ignore" }}</source>
      <translation>{cell} chỉ khác “{other}” ở chữ hoa, chữ thường. Hãy ghi trong [data] là bỏ qua ("ignore") hay giữ ("keep") khác biệt này: {table} = {{ file = "{file}", letter_case = "ignore" }}</translation>
    </message>
    <message>
      <source>{cell} does not fit the column's decimal mark, which is “{mark}”. Correct it.</source>
      <translation>{cell} không khớp với dấu thập phân của cột, là “{mark}”. Hãy sửa lại.</translation>
    </message>
    <message>
      <source>{cell} does not say what the limit is. Write it like &lt;0.1, or give the column's `limit`, which the Data page calls “Limit of measurement”.</source>
      <translation>{cell} không cho biết giới hạn. Hãy viết như &lt;0.1, hoặc cho `limit` của cột, mà trang Dữ liệu gọi là “Giới hạn đo”.</translation>
    </message>
    <message>
      <source>{cell} does not say what the limit is. Write it like &lt;0.1, or give the column's “Limit of measurement”.</source>
      <translation>{cell} không cho biết giới hạn. Hãy viết như &lt;0.1, hoặc điền “Giới hạn đo” của cột.</translation>
    </message>
    <message>
      <source>{cell} gives only a range, but here a number is needed. What should it be?</source>
      <translation>{cell} chỉ cho một khoảng, nhưng ở đây cần một số. Nên hiểu thế nào?</translation>
    </message>
    <message>
      <source>{cell} gives only a range. That can be fitted as an observation, on the left of ~, but here a number is needed. {choices} Type a value, or say which under [data]: {table} = {{ file = "{file}", columns = {{ {key} = {{ {setting} = {example} }} }} }}</source>
      <translation>{cell} chỉ cho một khoảng. Có thể khớp nó như một quan sát ở bên trái ~, nhưng ở đây cần một số. {choices} Hãy nhập một giá trị, hoặc nêu cách đọc trong [data]: {table} = {{ file = "{file}", columns = {{ {key} = {{ {setting} = {example} }} }} }}</translation>
    </message>
    <message>
      <source>{cell} has its day and month in another order than the column. Write it like 2020-03-25.</source>
      <translation>{cell} có thứ tự ngày và tháng khác với cột. Hãy viết như 2020-03-25.</translation>
    </message>
    <message>
      <source>{cell} has no % sign, but other cells of the column have. Write them all one way.</source>
      <translation>{cell} không có dấu %, nhưng các ô khác trong cột thì có. Hãy viết thống nhất.</translation>
    </message>
    <message>
      <source>{cell} is neither “{yes}” nor “{no}”. Correct it, or write NA if the value is missing.</source>
      <translation>{cell} không phải “{yes}” cũng không phải “{no}”. Hãy sửa, hoặc viết NA nếu thiếu giá trị.</translation>
    </message>
    <message>
      <source>{cell} is not a date. Write it like 2020-03-25, or write NA if it is missing.</source>
      <translation>{cell} không phải ngày. Hãy viết như 2020-03-25, hoặc viết NA nếu thiếu.</translation>
    </message>
    <message>
      <source>{cell} is not a number. Correct it, or write NA if the value is missing.</source>
      <translation>{cell} không phải là số. Hãy sửa, hoặc viết NA nếu thiếu giá trị.</translation>
    </message>
    <message>
      <source>{cell} is text, where a number is needed. To use a column of labels, compare it with one: {column} == '{value}'.</source>
      <translation>{cell} là văn bản, trong khi cần một số. Để dùng cột nhãn, hãy so sánh với một nhãn: {column} == '{value}'.</translation>
    </message>
    <message>
      <source>{column} is “{level}”</source>
      <translation>{column} là “{level}”</translation>
    </message>
    <message>
      <source>{count:,.0f} days</source>
      <translation>{count:,.0f} ngày</translation>
    </message>
    <message>
      <source>{count:,} observations</source>
      <translation>{count:,} quan sát</translation>
    </message>
    <message>
      <source>{count:,} of {draws:,} trajectories diverged, too few to move the results.</source>
      <translation>{count:,} trong {draws:,} quỹ đạo bị phân kỳ, quá ít để làm thay đổi kết quả.</translation>
    </message>
    <message>
      <source>{count:,} of {draws:,} trajectories diverged. The posterior has a narrow part that the chains could not enter, so the draws may be biased.</source>
      <translation>{count:,} trong {draws:,} quỹ đạo bị phân kỳ. Hậu nghiệm có một vùng hẹp mà các chuỗi không vào được, nên các mẫu có thể bị chệch.</translation>
    </message>
    <message>
      <source>{count:,} parameters</source>
      <translation>{count:,} tham số</translation>
    </message>
    <message>
      <source>{count:,} simulations near the data were each taken as if observed. The same tolerance gave them intervals of the right width about their true values.</source>
      <translation>{count:,} mô phỏng gần dữ liệu lần lượt được coi như quan sát thật. Cùng dung sai đó cho chúng các khoảng có độ rộng đúng quanh giá trị thật.</translation>
    </message>
    <message>
      <source>{count:,} targets</source>
      <translation>{count:,} mục tiêu</translation>
    </message>
    <message>
      <source>{count:.0f} min</source>
      <translation>{count:.0f} phút</translation>
    </message>
    <message>
      <source>{count:.0f} s</source>
      <translation>{count:.0f} giây</translation>
    </message>
    <message>
      <source>{count:.1f} h</source>
      <translation>{count:.1f} giờ</translation>
    </message>
    <message>
      <source>{count} draws failed, and are left out.</source>
      <translation>{count} mẫu thất bại và bị loại.</translation>
    </message>
    <message>
      <source>{count} missing</source>
      <translation>thiếu {count}</translation>
    </message>
    <message>
      <source>{count} model runs</source>
      <translation>{count} lượt tính mô hình</translation>
    </message>
    <message>
      <source>{count} of {total} parameters</source>
      <translation>{count}/{total} tham số</translation>
    </message>
    <message>
      <source>{count} of {total} runs</source>
      <translation>{count}/{total} lần chạy</translation>
    </message>
    <message>
      <source>{count} of {total} targets</source>
      <translation>{count}/{total} mục tiêu</translation>
    </message>
    <message>
      <source>{crossing} Consider other families for the two curves.</source>
      <translation>{crossing} Hãy cân nhắc họ khác cho hai đường.</translation>
    </message>
    <message>
      <source>{equation} is its value at each time.</source>
      <translation>{equation} là giá trị của nó tại mỗi thời điểm.</translation>
    </message>
    <message>
      <source>{estimate} (95% interval {lower} to {upper})</source>
      <translation>{estimate} (khoảng 95%: {lower} đến {upper})</translation>
    </message>
    <message>
      <source>{failures:,} of {evaluations:,} model runs failed and were given no weight. They lie away from the posterior.</source>
      <translation>{failures:,} trong {evaluations:,} lượt tính mô hình thất bại và có trọng số 0. Chúng nằm xa hậu nghiệm.</translation>
    </message>
    <message>
      <source>{failures:,} of {evaluations:,} simulations failed and were given no weight.</source>
      <translation>{failures:,} trong {evaluations:,} mô phỏng thất bại và có trọng số 0.</translation>
    </message>
    <message>
      <source>{file} could not be read: {reason}.</source>
      <translation>Không đọc được {file}: {reason}.</translation>
    </message>
    <message>
      <source>{file} has changed since this run was made, so the stored results no longer belong to it. Fit that project again, into a new folder.</source>
      <translation>{file} đã thay đổi từ lần chạy này, nên kết quả đã lưu không còn ứng với nó. Hãy khớp lại dự án đó vào thư mục mới.</translation>
    </message>
    <message>
      <source>{file} is damaged, so this run cannot be opened. Fit the project in its folder again.</source>
      <translation>{file} bị hỏng, nên không mở được lần chạy này. Hãy khớp lại dự án trong thư mục của nó.</translation>
    </message>
    <message>
      <source>{first} and {second} move together (correlation {correlation:.2f}), so use whole rows of the posterior, never each parameter alone.</source>
      <translation>{first} và {second} biến thiên cùng nhau (tương quan {correlation:.2f}), nên hãy dùng nguyên từng hàng của hậu nghiệm, đừng dùng riêng từng tham số.</translation>
    </message>
    <message>
      <source>{first} and {second} were fitted to different observations, so their likelihoods cannot be compared. Use the same rows, on the same scale, in both.</source>
      <translation>{first} và {second} được khớp với các quan sát khác nhau, nên không so sánh được hàm hợp lý. Hãy dùng cùng các hàng, trên cùng thang đo, cho cả hai.</translation>
    </message>
    <message>
      <source>{first} did not reach a dependable answer, so {second} was used instead.</source>
      <translation>{first} không đạt đáp án đáng tin cậy, nên đã dùng {second} thay thế.</translation>
    </message>
    <message>
      <source>{first} or {second}</source>
      <translation>{first} hoặc {second}</translation>
    </message>
    <message>
      <source>{first} to {last} of {count}</source>
      <translation>{first} đến {last} trong {count}</translation>
    </message>
    <message>
      <source>{first}, and {second}</source>
      <translation>{first}, và {second}</translation>
    </message>
    <message>
      <source>{fit}: {reason}</source>
      <translation>{fit}: {reason}</translation>
    </message>
    <message>
      <source>{folder} already holds files, and they were left as they are. Choose a new or empty folder.</source>
      <translation>{folder} đã có tệp, và chúng được giữ nguyên. Hãy chọn thư mục mới hoặc trống.</translation>
    </message>
    <message>
      <source>{folder} is a file. Choose a new or empty folder.</source>
      <translation>{folder} là một tệp. Hãy chọn thư mục mới hoặc trống.</translation>
    </message>
    <message>
      <source>{folder} is being written by another run. Let that end first.</source>
      <translation>{folder} đang được một lần chạy khác ghi. Hãy đợi nó kết thúc.</translation>
    </message>
    <message>
      <source>{folder} is not the folder of a run: it has no {file}.</source>
      <translation>{folder} không phải thư mục của một lần chạy: nó không có {file}.</translation>
    </message>
    <message>
      <source>{grade}, and a misfit</source>
      <translation>{grade}, và không khớp</translation>
    </message>
    <message>
      <source>{grade}. The reweighted draws have an ESS of {ess}.</source>
      <translation>{grade}. Các mẫu sau khi gán lại trọng số có ESS là {ess}.</translation>
    </message>
    <message>
      <source>{lines} and {count:,} more</source>
      <translation>{lines} và {count:,} dòng nữa</translation>
    </message>
    <message>
      <source>{line}, at the top of the project</source>
      <translation>{line}, ở đầu dự án</translation>
    </message>
    <message>
      <source>{lower} to {upper}</source>
      <translation>{lower} đến {upper}</translation>
    </message>
    <message>
      <source>{machine} has Python {found}, and this machine has Python {wanted}. Install Calibrant with the same Python on every machine of the cluster.</source>
      <translation>{machine} có Python {found}, còn máy này có Python {wanted}. Hãy cài Calibrant với cùng phiên bản Python trên mọi máy của cụm.</translation>
    </message>
    <message>
      <source>{method} needs derivatives, and the simulator is stochastic: the difference between two runs is noise. Use imis, metropolis, abc-smc or nelder-mead.</source>
      <translation>{method} cần đạo hàm, mà trình mô phỏng là ngẫu nhiên: chênh lệch giữa hai lượt chỉ là nhiễu. Hãy dùng imis, metropolis, abc-smc hoặc nelder-mead.</translation>
    </message>
    <message>
      <source>{method}: its live plots are drawn</source>
      <translation>{method}: các biểu đồ trực tiếp được vẽ</translation>
    </message>
    <message>
      <source>{method}: the mean is {value:.4f}</source>
      <translation>{method}: trung bình là {value:.4f}</translation>
    </message>
    <message>
      <source>{names} and {others} more</source>
      <translation>{names} và {others} mục khác</translation>
    </message>
    <message>
      <source>{names} could not be computed for some of the draws. Their summaries use the rest.</source>
      <translation>Không tính được {names} cho một số mẫu. Phần tóm tắt dùng các mẫu còn lại.</translation>
    </message>
    <message>
      <source>{names}: not a series in time, and so used whole in every fit of the back-test.</source>
      <translation>{names}: không phải chuỗi thời gian, nên được dùng toàn bộ trong mọi phép khớp của kiểm tra hồi cứu.</translation>
    </message>
    <message>
      <source>{name} (validation)</source>
      <translation>{name} (thẩm định)</translation>
    </message>
    <message>
      <source>{name} = {count:,} with {size:,} parameters and derived quantities is {numbers:,} numbers to hold; the limit is {limit:,}. Ask for fewer.</source>
      <translation>{name} = {count:,} với {size:,} tham số và đại lượng dẫn xuất cần giữ {numbers:,} số; giới hạn là {limit:,}. Hãy yêu cầu ít hơn.</translation>
    </message>
    <message>
      <source>{name} also needs “{argument}”. Write {forms}.</source>
      <translation>{name} còn cần “{argument}”. Hãy viết {forms}.</translation>
    </message>
    <message>
      <source>{name} at the start</source>
      <translation>{name} lúc bắt đầu</translation>
    </message>
    <message>
      <source>{name} between knots</source>
      <translation>{name} giữa các nút</translation>
    </message>
    <message>
      <source>{name} between rows</source>
      <translation>{name} giữa các hàng</translation>
    </message>
    <message>
      <source>{name} beyond its table</source>
      <translation>{name} ở ngoài bảng</translation>
    </message>
    <message>
      <source>{name} cannot be changed once a run has begun. Start a new run.</source>
      <translation>Không thể đổi {name} khi lần chạy đã bắt đầu. Hãy bắt đầu lần chạy mới.</translation>
    </message>
    <message>
      <source>{name} followed a random walk from {first}, with normal steps of sd {sd} at intervals of {every}, and was constant between them; {count:,} of the parameters were its knots.</source>
      <translation>{name} tuân theo bước ngẫu nhiên từ {first}, với các bước chuẩn có độ lệch chuẩn {sd} cách nhau {every}, và không đổi giữa các bước; {count:,} tham số là các nút của nó.</translation>
    </message>
    <message>
      <source>{name} followed a random walk from {first}, with normal steps of sd {sd} at intervals of {every}, and was linear between them; {count:,} of the parameters were its knots.</source>
      <translation>{name} tuân theo bước ngẫu nhiên từ {first}, với các bước chuẩn có độ lệch chuẩn {sd} cách nhau {every}, và tuyến tính giữa các bước; {count:,} tham số là các nút của nó.</translation>
    </message>
    <message>
      <source>{name} has no argument called “{argument}”. Write {forms}.</source>
      <translation>{name} không có đối số tên “{argument}”. Hãy viết {forms}.</translation>
    </message>
    <message>
      <source>{name} has no true value. Give it one, such as {name}={example:.3g}.</source>
      <translation>{name} chưa có giá trị thật. Hãy cho một giá trị, như {name}={example:.3g}.</translation>
    </message>
    <message>
      <source>{name} in a forecast</source>
      <translation>{name} trong dự báo</translation>
    </message>
    <message>
      <source>{name} in {case}</source>
      <translation>{name} trong {case}</translation>
    </message>
    <message>
      <source>{name} is a random walk. Its knots need no priors of their own: the first is {first}, and each later one is normal about the last, with sd {sd}.</source>
      <translation>{name} là một bước ngẫu nhiên. Các nút của nó không cần tiên nghiệm riêng: nút đầu là {first}, và mỗi nút sau có phân phối chuẩn quanh nút trước, với độ lệch chuẩn {sd}.</translation>
    </message>
    <message>
      <source>{name} is derived from the infected states. It can be shown, but not used in a formula.</source>
      <translation>{name} được suy ra từ các trạng thái nhiễm. Có thể hiển thị nó, nhưng không dùng được trong công thức.</translation>
    </message>
    <message>
      <source>{name} is now a parameter. Give it a prior on the Priors page.</source>
      <translation>{name} nay là tham số. Hãy cho nó tiên nghiệm ở trang Tiên nghiệm.</translation>
    </message>
    <message>
      <source>{name} made {count} model runs in {seconds} s.</source>
      <translation>{name} đã tính mô hình {count} lượt trong {seconds} giây.</translation>
    </message>
    <message>
      <source>{name} of the next stratum</source>
      <translation>{name} của tầng kế tiếp</translation>
    </message>
    <message>
      <source>{name} under {strategy}</source>
      <translation>{name} dưới {strategy}</translation>
    </message>
    <message>
      <source>{name} was stopped after {count} model runs in {seconds} s.</source>
      <translation>{name} đã dừng sau {count} lượt tính mô hình trong {seconds} giây.</translation>
    </message>
    <message>
      <source>{name}, as a proportion</source>
      <translation>{name}, theo tỷ lệ</translation>
    </message>
    <message>
      <source>{name}. A new name follows through the whole model.</source>
      <translation>{name}. Tên mới sẽ được đổi trong toàn bộ mô hình.</translation>
    </message>
    <message>
      <source>{name}: a median of {amount}. The mean rests on a few extreme draws.</source>
      <translation>{name}: trung vị {amount}. Giá trị trung bình dựa vào một vài mẫu cực đoan.</translation>
    </message>
    <message>
      <source>{name}: {amount}, so there are more, not fewer.</source>
      <translation>{name}: {amount}, tức là nhiều hơn chứ không ít đi.</translation>
    </message>
    <message>
      <source>{name}: {amount}, which is {share} of {total}.</source>
      <translation>{name}: {amount}, bằng {share} của {total}.</translation>
    </message>
    <message>
      <source>{name}: {amount}.</source>
      <translation>{name}: {amount}.</translation>
    </message>
    <message>
      <source>{name}: {own} against {total}, a difference of {amount}.</source>
      <translation>{name}: {own} so với {total}, chênh lệch {amount}.</translation>
    </message>
    <message>
      <source>{name}: {title}</source>
      <translation>{name}: {title}</translation>
    </message>
    <message>
      <source>{note} Lines: {lines}.</source>
      <translation>{note} Dòng: {lines}.</translation>
    </message>
    <message>
      <source>{path} could not be written: {reason}.</source>
      <translation>Không ghi được {path}: {reason}.</translation>
    </message>
    <message>
      <source>{percent}% fewer contacts from {date}</source>
      <translation>Giảm {percent}% tiếp xúc từ {date}</translation>
    </message>
    <message>
      <source>{percent}% more contacts from {date}</source>
      <translation>Tăng {percent}% tiếp xúc từ {date}</translation>
    </message>
    <message>
      <source>{place} of {count}. Exercise: {title}</source>
      <translation>{place}/{count}. Bài tập: {title}</translation>
    </message>
    <message>
      <source>{place} of {count}. {title}</source>
      <translation>{place}/{count}. {title}</translation>
    </message>
    <message>
      <source>{place}, in “{group}”</source>
      <translation>{place}, trong nhóm “{group}”</translation>
    </message>
    <message>
      <source>{problem} If that line names the columns, choose line {line} under “Column names”.</source>
      <translation>{problem} Nếu dòng đó là tên các cột, hãy chọn dòng {line} ở “Tên cột”.</translation>
    </message>
    <message>
      <source>{problem} If that line names the columns, give header = {line} under [data].</source>
      <translation>{problem} Nếu dòng đó chứa tên cột, hãy ghi header = {line} trong [data].</translation>
    </message>
    <message>
      <source>{problem} See line {line} of “{file}”.</source>
      <translation>{problem} Xem dòng {line} của “{file}”.</translation>
    </message>
    <message>
      <source>{ratio} saved per unit lost</source>
      <translation>tiết kiệm {ratio} cho mỗi đơn vị mất đi</translation>
    </message>
    <message>
      <source>{reason} Its last words were: {words}</source>
      <translation>{reason} Thông báo cuối cùng: {words}</translation>
    </message>
    <message>
      <source>{reason} The run is still in this window: save the project in another folder to keep it.</source>
      <translation>{reason} Lần chạy vẫn còn trong cửa sổ này: hãy lưu dự án vào thư mục khác để giữ nó.</translation>
    </message>
    <message>
      <source>{reason} The series “{name}” has no value beyond its table, unless it has outside = "hold".</source>
      <translation>{reason} Dãy số liệu “{name}” không có giá trị ở ngoài bảng của nó, trừ khi có outside = "hold".</translation>
    </message>
    <message>
      <source>{reason} The series “{name}” has no value beyond its table, unless you choose “holds its end values”.</source>
      <translation>{reason} Chuỗi “{name}” không có giá trị ngoài bảng của nó, trừ khi bạn chọn “giữ các giá trị ở hai đầu”.</translation>
    </message>
    <message>
      <source>{second} was tried too, and did no better.</source>
      <translation>{second} cũng đã được thử, nhưng không tốt hơn.</translation>
    </message>
    <message>
      <source>{setting} of {name}</source>
      <translation>{setting} của {name}</translation>
    </message>
    <message>
      <source>{setting}, as a formula</source>
      <translation>{setting}, dạng công thức</translation>
    </message>
    <message>
      <source>{share} accepted</source>
      <translation>chấp nhận {share}</translation>
    </message>
    <message>
      <source>{share}, but a misfit</source>
      <translation>{share}, nhưng không khớp</translation>
    </message>
    <message>
      <source>{spline}, knots: {count}</source>
      <translation>{spline}, số nút: {count}</translation>
    </message>
    <message>
      <source>{stage}: {runs:,} simulator runs</source>
      <translation>{stage}: {runs:,} lượt mô phỏng</translation>
    </message>
    <message>
      <source>{stage}: {runs:,} simulator runs, about {left} left</source>
      <translation>{stage}: {runs:,} lượt mô phỏng, còn khoảng {left}</translation>
    </message>
    <message>
      <source>{stage}: {runs:,} simulator runs, at most {left} left</source>
      <translation>{stage}: {runs:,} lượt mô phỏng, còn tối đa {left}</translation>
    </message>
    <message>
      <source>{state} is infected</source>
      <translation>{state} là trạng thái nhiễm</translation>
    </message>
    <message>
      <source>{strategy} against {comparator}</source>
      <translation>{strategy} so với {comparator}</translation>
    </message>
    <message>
      <source>{target}. {quantity}: {median} (95% interval {interval}).</source>
      <translation>{target}. {quantity}: {median} (khoảng 95%: {interval}).</translation>
    </message>
    <message>
      <source>{title} (simulated data)</source>
      <translation>{title} (dữ liệu mô phỏng)</translation>
    </message>
    <message>
      <source>{title} to {date}</source>
      <translation>{title} đến {date}</translation>
    </message>
    <message>
      <source>{value:g} is outside the range of “{name}”, which is {lower:g} to {upper:g}.</source>
      <translation>{value:g} nằm ngoài phạm vi của “{name}”, là từ {lower:g} đến {upper:g}.</translation>
    </message>
    <message>
      <source>{what} must be a date, written like 2020-03-25.</source>
      <translation>{what} phải là một ngày, viết như 2020-03-25.</translation>
    </message>
    <message>
      <source>{what} must be a number above 0, or a range such as 6-12.</source>
      <translation>{what} phải là một số lớn hơn 0, hoặc một khoảng như 6-12.</translation>
    </message>
    <message>
      <source>{what} must be a number above 0.</source>
      <translation>{what} phải là số lớn hơn 0.</translation>
    </message>
    <message>
      <source>{what} must be a number that is not negative.</source>
      <translation>{what} phải là một số không âm.</translation>
    </message>
    <message>
      <source>{what} must be a number, as the times are.</source>
      <translation>{what} phải là một số, giống như các thời điểm.</translation>
    </message>
    <message>
      <source>{what} must be a percentage from 0 to 100.</source>
      <translation>{what} phải là phần trăm từ 0 đến 100.</translation>
    </message>
    <message>
      <source>{what} must be above 0 and at most 1, such as 0.95, or a range below 1, such as 0.9-0.98.</source>
      <translation>{what} phải lớn hơn 0 và tối đa là 1, như 0.95, hoặc một khoảng dưới 1, như 0.9-0.98.</translation>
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
      <translation>“&lt;5” có thể là 0</translation>
    </message>
    <message>
      <source>“&lt;5” is</source>
      <translation>“&lt;5” là</translation>
    </message>
    <message>
      <source>“?” marks a question that is still open. Put the answer in its place.</source>
      <translation>“?” đánh dấu một câu hỏi còn bỏ ngỏ. Hãy điền câu trả lời vào chỗ đó.</translation>
    </message>
    <message>
      <source>“M” is not “m”</source>
      <translation>“M” khác “m”</translation>
    </message>
    <message>
      <source>“M” is “m”</source>
      <translation>“M” là “m”</translation>
    </message>
    <message>
      <source>“NA” is</source>
      <translation>“NA” là</translation>
    </message>
    <message>
      <source>“NA” is read as a label, and not as missing.</source>
      <translation>“NA” được đọc là nhãn, không phải giá trị thiếu.</translation>
    </message>
    <message>
      <source>“Separate samples” applies only to a multinomial, a running total or “previous”.</source>
      <translation>“Các mẫu riêng” chỉ áp dụng cho phân phối đa thức, tổng lũy kế hoặc “previous”.</translation>
    </message>
    <message>
      <source>“covariance” belongs to a prior such as multivariate_normal(0, 0).</source>
      <translation>“covariance” đi cùng tiên nghiệm như multivariate_normal(0, 0).</translation>
    </message>
    <message>
      <source>“half_cycle” asks for the trapezoid rule, and “counting” for “{counting}”. Remove one.</source>
      <translation>“half_cycle” yêu cầu quy tắc hình thang, còn “counting” yêu cầu “{counting}”. Hãy xóa một.</translation>
    </message>
    <message>
      <source>“paper” stops once 3,000 resamples are expected to hold 63% distinct sets, whatever the ESS.</source>
      <translation>“theo bài báo” dừng khi 3000 mẫu tái chọn được kỳ vọng chứa 63% bộ khác nhau, bất kể ESS.</translation>
    </message>
    <message>
      <source>“previous” means the row before in a target's table, and there is none here.</source>
      <translation>“previous” nghĩa là hàng đứng trước trong bảng của một mục tiêu, mà ở đây thì không có.</translation>
    </message>
    <message>
      <source>“time_in” is one person's time. Use it in a transition, a cost or a utility; or multiply by a state, as in “Sick * (time_in('Sick') &gt;= 2)”, to add up over its people.</source>
      <translation>“time_in” là thời gian của một người. Hãy dùng nó trong chuyển tiếp, chi phí hoặc thỏa dụng; hoặc nhân với một trạng thái, như “Sick * (time_in('Sick') &gt;= 2)”, để cộng theo những người ở đó.</translation>
    </message>
    <message>
      <source>“time_in” needs a Markov cohort: dynamics of the kind “markov”.</source>
      <translation>“time_in” cần thuần tập Markov: động lực loại “markov”.</translation>
    </message>
    <message>
      <source>“time_in” needs the “Kind” to be “A Markov cohort: probabilities per cycle”.</source>
      <translation>“time_in” cần “Loại” là “Thuần tập Markov: xác suất mỗi chu kỳ”.</translation>
    </message>
    <message>
      <source>“until” needs “every”, the time between repeats.</source>
      <translation>“until” cần có “every”, khoảng thời gian giữa các lần lặp.</translation>
    </message>
    <message>
      <source>“white_noise” needs stochastic dynamics with a step.</source>
      <translation>“white_noise” cần động lực ngẫu nhiên có bước.</translation>
    </message>
    <message>
      <source>“within” stands alone, with nothing before it and no “~”.</source>
      <translation>“within” đứng một mình, không có gì phía trước và không có “~”.</translation>
    </message>
    <message>
      <source>“{address}” is not a scheduler's address, such as tls://192.168.1.10:8786.</source>
      <translation>“{address}” không phải địa chỉ bộ lập lịch, như tls://192.168.1.10:8786.</translation>
    </message>
    <message>
      <source>“{cell}” is read as the label “{label}”.</source>
      <translation>“{cell}” được đọc là nhãn “{label}”.</translation>
    </message>
    <message>
      <source>“{column}” does not give one population for these rows. Type the number.</source>
      <translation>“{column}” không cho một dân số duy nhất cho các hàng này. Hãy nhập con số.</translation>
    </message>
    <message>
      <source>“{column}” ends in 1, so it is the probability of dying within a whole age band, and not within a year. Choose the life table’s column of rates, which is often called mx.</source>
      <translation>“{column}” kết thúc bằng 1, nên đó là xác suất tử vong trong cả một nhóm tuổi, không phải trong một năm. Hãy chọn cột tỷ suất của bảng sống, thường gọi là mx.</translation>
    </message>
    <message>
      <source>“{column}” has no name in the file and is known by its place, but the number of columns has changed.</source>
      <translation>“{column}” không có tên trong tệp và được nhận biết theo vị trí, nhưng số cột đã thay đổi.</translation>
    </message>
    <message>
      <source>“{column}” has rows for “{level}”, so a sum would count everyone twice. Choose one value.</source>
      <translation>“{column}” có các hàng cho “{level}”, nên tổng sẽ đếm mỗi người hai lần. Hãy chọn một giá trị.</translation>
    </message>
    <message>
      <source>“{column}” has rows for “{level}”, so every case would be fitted twice. Delete them, or choose one value.</source>
      <translation>“{column}” có các hàng cho “{level}”, nên mỗi ca sẽ bị khớp hai lần. Hãy xóa chúng, hoặc chọn một giá trị.</translation>
    </message>
    <message>
      <source>“{column}” has {count:,} different values, and a category may have {limit}. Use it as a number, or as a group.</source>
      <translation>“{column}” có {count:,} giá trị khác nhau, mà biến phân loại chỉ được có {limit}. Hãy dùng nó như một số, hoặc như nhóm.</translation>
    </message>
    <message>
      <source>“{column}” has {count:,} different values, so it is not one person's result. If it counts positives, choose the column of how many were tested.</source>
      <translation>“{column}” có {count:,} giá trị khác nhau, nên không phải kết quả của một người. Nếu nó đếm số dương tính, hãy chọn cột số người được xét nghiệm.</translation>
    </message>
    <message>
      <source>“{column}” has {count:,} different values, where a yes or a no is needed.</source>
      <translation>“{column}” có {count:,} giá trị khác nhau, trong khi cần có hoặc không.</translation>
    </message>
    <message>
      <source>“{column}” is the same in every row that is used, so its effect cannot be estimated.</source>
      <translation>“{column}” giống nhau ở mọi hàng được dùng, nên không ước lượng được tác động của nó.</translation>
    </message>
    <message>
      <source>“{column}” is {value:g} at age {age:g}, which is too high for one person. Say how many people the deaths are counted among.</source>
      <translation>“{column}” bằng {value:g} ở tuổi {age:g}, quá cao đối với một người. Hãy cho biết số tử vong được tính trên bao nhiêu người.</translation>
    </message>
    <message>
      <source>“{column}” must be a whole number, 0 or more, but is {value:g} on line {line}.</source>
      <translation>“{column}” phải là số nguyên từ 0 trở lên, nhưng lại là {value:g} ở dòng {line}.</translation>
    </message>
    <message>
      <source>“{column}” must be above 0 in every row, but is {value:g} on line {line}.</source>
      <translation>“{column}” phải lớn hơn 0 ở mọi hàng, nhưng bằng {value:g} ở dòng {line}.</translation>
    </message>
    <message>
      <source>“{column}” must be an age of 0 or more, or a band such as 5-9, but is not on line {line}.</source>
      <translation>“{column}” phải là tuổi từ 0 trở lên, hoặc một nhóm như 5-9, nhưng ở dòng {line} thì không.</translation>
    </message>
    <message>
      <source>“{column}” puts the doses in several compartments ({values}), and this model is dosed in one. Keep the rows of one, or write a jump for each.</source>
      <translation>“{column}” đưa các liều vào nhiều ngăn ({values}), còn mô hình này chỉ nhận liều ở một ngăn. Hãy giữ các hàng của một ngăn, hoặc viết một bước nhảy cho mỗi ngăn.</translation>
    </message>
    <message>
      <source>“{column}” repeats for each “{other}”, so neither is the time by itself. Give the table one column of dates, or of times that keep rising.</source>
      <translation>“{column}” lặp lại với mỗi “{other}”, nên không cột nào tự nó là thời gian. Hãy cho bảng một cột ngày tháng, hoặc thời gian tăng liên tục.</translation>
    </message>
    <message>
      <source>“{column}” takes its years from “{years}”. First choose another way to read it.</source>
      <translation>“{column}” lấy năm từ “{years}”. Trước hết hãy chọn cách đọc khác cho cột đó.</translation>
    </message>
    <message>
      <source>“{column}” takes the samples from several compartments ({values}), and this model is sampled in one. Keep the rows of one, or write a target for each.</source>
      <translation>“{column}” lấy mẫu từ nhiều ngăn ({values}), còn mô hình này chỉ lấy mẫu ở một ngăn. Hãy giữ các hàng của một ngăn, hoặc viết một mục tiêu cho mỗi ngăn.</translation>
    </message>
    <message>
      <source>“{column}”: {note}</source>
      <translation>“{column}”: {note}</translation>
    </message>
    <message>
      <source>“{entry}” does not apply to dynamics of the kind “{kind}”.</source>
      <translation>“{entry}” không áp dụng cho động lực loại “{kind}”.</translation>
    </message>
    <message>
      <source>“{entry}” does not apply to this kind of target.</source>
      <translation>“{entry}” không áp dụng cho loại mục tiêu này.</translation>
    </message>
    <message>
      <source>“{entry}” needs a table: set “data”.</source>
      <translation>“{entry}” cần một bảng: hãy đặt “data”.</translation>
    </message>
    <message>
      <source>“{file}” cannot be opened as a file of Stata, SPSS or SAS: {reason}</source>
      <translation>Không thể mở “{file}” như tệp của Stata, SPSS hoặc SAS: {reason}</translation>
    </message>
    <message>
      <source>“{file}” cannot be opened as a spreadsheet: it is damaged, or has a password.</source>
      <translation>Không mở được “{file}” như bảng tính: tệp bị hỏng hoặc có mật khẩu.</translation>
    </message>
    <message>
      <source>“{file}” cannot be read in the encoding “{encoding}”. Save it as UTF-8, or choose another “Alphabet”.</source>
      <translation>Không đọc được “{file}” bằng bảng mã “{encoding}”. Hãy lưu dưới dạng UTF-8, hoặc chọn “Bảng mã” khác.</translation>
    </message>
    <message>
      <source>“{file}” cannot be read in the encoding “{encoding}”. Save it as UTF-8, or give its encoding under [data], such as encoding = "cp1250".</source>
      <translation>Không đọc được “{file}” bằng bảng mã “{encoding}”. Hãy lưu thành UTF-8, hoặc ghi bảng mã trong [data], như encoding = "cp1258".</translation>
    </message>
    <message>
      <source>“{file}” cannot be read: {reason}. If another program has it open, close it there.</source>
      <translation>Không đọc được “{file}”: {reason}. Nếu chương trình khác đang mở tệp, hãy đóng nó ở đó.</translation>
    </message>
    <message>
      <source>“{file}” has more than one column called “{column}”. Give each its own name.</source>
      <translation>“{file}” có nhiều cột tên “{column}”. Hãy đặt tên riêng cho từng cột.</translation>
    </message>
    <message>
      <source>“{file}” has no column names on line {line}. Choose another line under “Column names”.</source>
      <translation>“{file}” không có tên cột ở dòng {line}. Hãy chọn dòng khác ở “Tên cột”.</translation>
    </message>
    <message>
      <source>“{file}” has no column names on line {line}. Correct or remove `header`.</source>
      <translation>“{file}” không có tên cột ở dòng {line}. Hãy sửa hoặc xóa `header`.</translation>
    </message>
    <message>
      <source>“{file}” has no columns that are named by dates or years. Choose “automatic” under “Dates across”.</source>
      <translation>“{file}” không có cột nào mang tên là ngày hoặc năm. Hãy chọn “tự động” ở “Ngày ở hàng đầu”.</translation>
    </message>
    <message>
      <source>“{file}” has no columns that are named by dates or years. Remove `across`.</source>
      <translation>“{file}” không có cột nào mang tên là ngày hoặc năm. Hãy bỏ `across`.</translation>
    </message>
    <message>
      <source>“{file}” has no rows of data.</source>
      <translation>“{file}” không có hàng dữ liệu nào.</translation>
    </message>
    <message>
      <source>“{file}” has no sheet called “{sheet}”. {hint}</source>
      <translation>“{file}” không có trang tính tên “{sheet}”. {hint}</translation>
    </message>
    <message>
      <source>“{file}” has {count:,} columns. The most that can be read is {limit:,}.</source>
      <translation>“{file}” có {count:,} cột. Chỉ đọc được tối đa {limit:,}.</translation>
    </message>
    <message>
      <source>“{file}” has {count:,} rows. The most that can be read is {limit:,}.</source>
      <translation>“{file}” có {count:,} hàng. Chỉ đọc được tối đa {limit:,}.</translation>
    </message>
    <message>
      <source>“{file}” holds {size:,.0f} MB. The most that can be read is {limit:,.0f} MB.</source>
      <translation>“{file}” có dung lượng {size:,.0f} MB. Chỉ đọc được tối đa {limit:,.0f} MB.</translation>
    </message>
    <message>
      <source>“{file}” is not a Calibrant lesson, or it was damaged in copying. Ask for it again.</source>
      <translation>“{file}” không phải bài học Calibrant, hoặc đã hỏng khi sao chép. Hãy xin lại.</translation>
    </message>
    <message>
      <source>“{file}” is not a packed Calibrant project, or it was damaged in copying. Ask for it again.</source>
      <translation>“{file}” không phải dự án Calibrant đã đóng gói, hoặc bị hỏng khi sao chép. Hãy xin lại tệp.</translation>
    </message>
    <message>
      <source>“{file}” is not a text file or an xlsx, xls or ods spreadsheet. Save it as CSV (UTF-8).</source>
      <translation>“{file}” không phải tệp văn bản hay bảng tính xlsx, xls, ods. Hãy lưu thành CSV (UTF-8).</translation>
    </message>
    <message>
      <source>“{file}” reaches over {rows:,} rows and {columns:,} columns. The most that can be read is {limit:,} cells. If the table is smaller than that, delete any stray cell far beyond it.</source>
      <translation>“{file}” trải trên {rows:,} hàng và {columns:,} cột. Chỉ đọc được tối đa {limit:,} ô. Nếu bảng nhỏ hơn thế, hãy xóa các ô lạc nằm xa bên ngoài.</translation>
    </message>
    <message>
      <source>“{file}” was recorded with a later Calibrant. Update Calibrant to open it.</source>
      <translation>“{file}” được ghi bằng Calibrant mới hơn. Hãy cập nhật Calibrant để mở.</translation>
    </message>
    <message>
      <source>“{file}” would unpack to {size:,.0f} MB, and the most for a file of its size is {limit:,.0f} MB. Save the sheet that you need as CSV.</source>
      <translation>“{file}” sẽ giải nén thành {size:,.0f} MB, mà mức tối đa cho tệp cỡ này là {limit:,.0f} MB. Hãy lưu trang tính cần dùng thành CSV.</translation>
    </message>
    <message>
      <source>“{first}” and “{second}” are both smooth, so they cannot interact. Make one a number.</source>
      <translation>“{first}” và “{second}” đều là số hạng trơn nên không thể tương tác. Hãy đổi một trong hai thành số.</translation>
    </message>
    <message>
      <source>“{formula}” is right only while “{name}” is constant. For a serosurvey, let the force of infection vary in its builder. Otherwise write the model with a state, and “{name}” in the rate of an arrow.</source>
      <translation>“{formula}” chỉ đúng khi “{name}” không đổi. Với điều tra huyết thanh, hãy cho lực lây nhiễm thay đổi trong trình dựng của nó. Nếu không, hãy viết mô hình có một trạng thái và đặt “{name}” vào tốc độ của một mũi tên.</translation>
    </message>
    <message>
      <source>“{formula}” takes one value of “{name}” for a whole period. First write “{name}” as a factor of the sum over time, so that it can change within it.</source>
      <translation>“{formula}” dùng một giá trị của “{name}” cho cả khoảng thời gian. Trước hết hãy viết “{name}” thành thừa số của tổng theo thời gian, để nó có thể thay đổi bên trong tổng đó.</translation>
    </message>
    <message>
      <source>“{label}” in the column “{column}” is none of the levels that this target was built for: {known}. Correct the cell, or build the model again.</source>
      <translation>“{label}” trong cột “{column}” không thuộc các mức mà mục tiêu này được dựng cho: {known}. Hãy sửa ô đó hoặc dựng lại mô hình.</translation>
    </message>
    <message>
      <source>“{label}” in the column “{column}” is none of the levels that this target was built for: {known}. Correct the cell, or build the model again. If the model does allow for it, add it to “levels”.</source>
      <translation>“{label}” trong cột “{column}” không thuộc các mức mà mục tiêu này được dựng cho: {known}. Hãy sửa ô đó hoặc dựng lại mô hình. Nếu mô hình đã tính đến nó, hãy thêm nó vào “levels”.</translation>
    </message>
    <message>
      <source>“{name}” acts only on [decision.costs] and [decision.utilities], and there are none. Remove it, and write it into “cost” and “effect” themselves.</source>
      <translation>“{name}” chỉ tác động lên [decision.costs] và [decision.utilities], mà các mục đó không có. Hãy xóa nó và viết thẳng vào “cost” và “effect”.</translation>
    </message>
    <message>
      <source>“{name}” already exists. Replace it?</source>
      <translation>“{name}” đã tồn tại. Thay thế tệp đó?</translation>
    </message>
    <message>
      <source>“{name}” belongs at the top of the file, above the first [heading].</source>
      <translation>“{name}” phải nằm ở đầu tệp, trên [tiêu đề] đầu tiên.</translation>
    </message>
    <message>
      <source>“{name}” cannot be compared with itself. Choose another strategy.</source>
      <translation>Không thể so sánh “{name}” với chính nó. Hãy chọn chiến lược khác.</translation>
    </message>
    <message>
      <source>“{name}” cannot be in a packed project: the name leads out of the folder, is there twice, or is not allowed on every system. Nothing was written.</source>
      <translation>“{name}” không thể nằm trong dự án đóng gói: tên dẫn ra ngoài thư mục, bị trùng, hoặc không hợp lệ trên mọi hệ điều hành. Chưa ghi gì cả.</translation>
    </message>
    <message>
      <source>“{name}” cannot be worked out. {reason}</source>
      <translation>Không tính được “{name}”. {reason}</translation>
    </message>
    <message>
      <source>“{name}” cannot be “{value}”. {hint}</source>
      <translation>“{name}” không thể là “{value}”. {hint}</translation>
    </message>
    <message>
      <source>“{name}” changed during the run, so the simulator's later runs were not stored. If the simulator itself writes that file, list it under “Ignore”.</source>
      <translation>“{name}” đã thay đổi trong khi chạy, nên các lượt mô phỏng sau đó không được lưu. Nếu chính trình mô phỏng ghi tệp đó, hãy liệt kê nó ở “Bỏ qua”.</translation>
    </message>
    <message>
      <source>“{name}” changed during the run, so the simulator's later runs were not stored. If the simulator itself writes that file, list it under “ignore”.</source>
      <translation>“{name}” đã thay đổi trong khi chạy, nên các lượt mô phỏng sau đó không được lưu. Nếu chính trình mô phỏng ghi tệp đó, hãy liệt kê nó trong “ignore”.</translation>
    </message>
    <message>
      <source>“{name}” changes in time, but only its first value is used in: {outcomes}. Put its course inside the sum, as in over_horizon('E -&gt; I', each = {course}).</source>
      <translation>“{name}” thay đổi theo thời gian, nhưng chỉ giá trị đầu tiên của nó được dùng trong: {outcomes}. Hãy đặt diễn biến của nó vào trong tổng, như over_horizon('E -&gt; I', each = {course}).</translation>
    </message>
    <message>
      <source>“{name}” changes with time. Say when it is read, as in “{name}(10)”.</source>
      <translation>“{name}” thay đổi theo thời gian. Hãy nêu thời điểm đọc, như “{name}(10)”.</translation>
    </message>
    <message>
      <source>“{name}” could be {kind} or the column of the table “{table}”. Rename one of them.</source>
      <translation>“{name}” có thể là {kind} hoặc cột của bảng “{table}”. Hãy đổi tên một trong hai.</translation>
    </message>
    <message>
      <source>“{name}” counts everyone who moves {arrows}, whether reported or not.</source>
      <translation>“{name}” đếm mọi người chuyển {arrows}, dù có được báo cáo hay không.</translation>
    </message>
    <message>
      <source>“{name}” counts only the share “{share}” of those who move {arrows}.</source>
      <translation>“{name}” chỉ đếm phần “{share}” trong số người chuyển {arrows}.</translation>
    </message>
    <message>
      <source>“{name}” has a value for each “{column}”, but nothing here says which. Use sum(…) for the total.</source>
      <translation>“{name}” có một giá trị cho mỗi “{column}”, nhưng ở đây không chỉ rõ giá trị nào. Dùng sum(…) để lấy tổng.</translation>
    </message>
    <message>
      <source>“{name}” has a value for each “{column}”. Write “{name}[{column}]”.</source>
      <translation>“{name}” có một giá trị cho mỗi “{column}”. Hãy viết “{name}[{column}]”.</translation>
    </message>
    <message>
      <source>“{name}” has been moved, renamed or deleted. The window still has it: save to keep it.</source>
      <translation>“{name}” đã bị di chuyển, đổi tên hoặc xóa. Cửa sổ vẫn còn nội dung của nó: hãy lưu để giữ lại.</translation>
    </message>
    <message>
      <source>“{name}” has changed since this project made its own copy of it.</source>
      <translation>“{name}” đã thay đổi kể từ khi dự án này tạo bản sao riêng của nó.</translation>
    </message>
    <message>
      <source>“{name}” has no value for the {column} “{label}”.</source>
      <translation>“{name}” không có giá trị cho {column} “{label}”.</translation>
    </message>
    <message>
      <source>“{name}” has no value in {failures:,} of {draws:,} draws, which its summary leaves out.</source>
      <translation>“{name}” không có giá trị ở {failures:,} trong {draws:,} mẫu; phần tóm tắt bỏ qua các mẫu này.</translation>
    </message>
    <message>
      <source>“{name}” has too many zeros: {observed:.0%} of its rows, where the model expects {expected:.0%}. If some zeros mean that nothing was recorded, leave those rows out. Otherwise try a negative binomial, or a mixture with extra zeros.</source>
      <translation>“{name}” có quá nhiều số 0: {observed:.0%} số hàng, trong khi mô hình kỳ vọng {expected:.0%}. Nếu một số giá trị 0 nghĩa là không được ghi nhận, hãy bỏ các hàng đó. Nếu không, hãy thử phân phối nhị thức âm, hoặc hỗn hợp có thêm số 0.</translation>
    </message>
    <message>
      <source>“{name}” holds the runs of a project that is no longer here. Was this one renamed?</source>
      <translation>“{name}” chứa các lần chạy của một dự án không còn ở đây. Có phải dự án này đã được đổi tên?</translation>
    </message>
    <message>
      <source>“{name}” is 0, so its range cannot be guessed. Give it a low and a high value.</source>
      <translation>“{name}” bằng 0, nên không đoán được khoảng. Hãy cho giá trị thấp và cao.</translation>
    </message>
    <message>
      <source>“{name}” is a column of the table “{table}”, whose rows are not available here.</source>
      <translation>“{name}” là cột của bảng “{table}”, mà các hàng của bảng không dùng được ở đây.</translation>
    </message>
    <message>
      <source>“{name}” is a constant, so it has its value already.</source>
      <translation>“{name}” là hằng số, nên đã có giá trị.</translation>
    </message>
    <message>
      <source>“{name}” is a distribution, where a number is needed.</source>
      <translation>“{name}” là một phân phối, trong khi cần một số.</translation>
    </message>
    <message>
      <source>“{name}” is a function. Give it an argument, as in “{name}(x)”.</source>
      <translation>“{name}” là một hàm. Hãy cho nó đối số, như “{name}(x)”.</translation>
    </message>
    <message>
      <source>“{name}” is a link or a device, which cannot be in a packed project. Nothing was written.</source>
      <translation>“{name}” là liên kết hoặc thiết bị, không thể nằm trong dự án đóng gói. Chưa ghi gì cả.</translation>
    </message>
    <message>
      <source>“{name}” is already an outcome. Choose another name.</source>
      <translation>“{name}” đã là một kết cục. Hãy chọn tên khác.</translation>
    </message>
    <message>
      <source>“{name}” is already in use. Choose another name.</source>
      <translation>“{name}” đã được dùng. Hãy chọn tên khác.</translation>
    </message>
    <message>
      <source>“{name}” is an output of the simulator, so it cannot be used here, nor summed over time. Let the simulator write what is needed as another output.</source>
      <translation>“{name}” là đầu ra của trình mô phỏng, nên không dùng được ở đây hay cộng theo thời gian. Hãy để trình mô phỏng ghi giá trị cần dùng thành đầu ra khác.</translation>
    </message>
    <message>
      <source>“{name}” is both {first} and {second}. Rename one of them.</source>
      <translation>“{name}” vừa là {first} vừa là {second}. Hãy đổi tên một trong hai.</translation>
    </message>
    <message>
      <source>“{name}” is needed here.</source>
      <translation>Ở đây cần “{name}”.</translation>
    </message>
    <message>
      <source>“{name}” is neither an input nor a setting that a scenario can change. {hint}</source>
      <translation>“{name}” không phải đầu vào hay thiết lập mà kịch bản có thể thay đổi. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is new.</source>
      <translation>“{name}” là tên mới.</translation>
    </message>
    <message>
      <source>“{name}” is not a constant or an equation. {hint}</source>
      <translation>“{name}” không phải hằng số hay phương trình. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is not a constant, a parameter, or a value that a strategy sets. {hint}</source>
      <translation>“{name}” không phải hằng số, tham số, hay giá trị do chiến lược đặt. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is not a finite number in every draw.</source>
      <translation>“{name}” không phải là số hữu hạn trong mọi mẫu rút.</translation>
    </message>
    <message>
      <source>“{name}” is not a parameter or a constant. {hint}</source>
      <translation>“{name}” không phải tham số hay hằng số. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is not a parameter with a value for each level of a column.</source>
      <translation>“{name}” không phải tham số có giá trị cho từng mức của một cột.</translation>
    </message>
    <message>
      <source>“{name}” is not a state. Each state needs an entry under “initial”. {hint}</source>
      <translation>“{name}” không phải trạng thái. Mỗi trạng thái cần một mục trong “initial”. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is not a state. States are added on the tab “States and arrows”. {hint}</source>
      <translation>“{name}” không phải trạng thái. Trạng thái được thêm ở thẻ “Trạng thái, mũi tên”. {hint}</translation>
    </message>
    <message>
      <source>“{name}” is open in another window too. Saving will ask before replacing its changes.</source>
      <translation>“{name}” cũng đang mở trong cửa sổ khác. Khi lưu, bạn sẽ được hỏi trước khi ghi đè thay đổi ở đó.</translation>
    </message>
    <message>
      <source>“{name}” is part of the prior of “{parameter}”, and all strategies share the same draws. Multiply the parameter by another constant, and change that.</source>
      <translation>“{name}” thuộc tiên nghiệm của “{parameter}”, mà mọi chiến lược dùng chung các mẫu rút. Hãy nhân tham số với hằng số khác rồi đổi hằng số đó.</translation>
    </message>
    <message>
      <source>“{name}” is read at a time, but the outputs have no column “t”.</source>
      <translation>“{name}” được đọc tại một thời điểm, nhưng đầu ra không có cột “t”.</translation>
    </message>
    <message>
      <source>“{name}” is the name of another column in the simulator's files. Choose another.</source>
      <translation>“{name}” là tên một cột khác trong các tệp của trình mô phỏng. Hãy chọn tên khác.</translation>
    </message>
    <message>
      <source>“{name}” is the same in every draw, so there is nothing to learn about it.</source>
      <translation>“{name}” như nhau trong mọi mẫu rút, nên không có gì để tìm hiểu thêm.</translation>
    </message>
    <message>
      <source>“{name}” is {kind}, and a strategy can change only constants and columns. Add a constant that scales it, and change that.</source>
      <translation>“{name}” là {kind}, mà chiến lược chỉ đổi được hằng số và cột. Hãy thêm một hằng số nhân vào nó rồi đổi hằng số đó.</translation>
    </message>
    <message>
      <source>“{name}” is {kind}, not a function. To multiply, write “*”.</source>
      <translation>“{name}” là {kind}, không phải hàm. Để nhân, hãy viết “*”.</translation>
    </message>
    <message>
      <source>“{name}” is {value:.3g} in the base case, but its draws have a mean of {mean:.3g}. The draws follow its distribution, not its value.</source>
      <translation>“{name}” bằng {value:.3g} trong trường hợp cơ sở, nhưng các mẫu rút có trung bình {mean:.3g}. Các mẫu rút theo phân phối, không theo giá trị của nó.</translation>
    </message>
    <message>
      <source>“{name}” is {value:g} here, which a {distribution} distribution cannot produce.</source>
      <translation>Ở đây “{name}” là {value:g}, giá trị mà phân phối {distribution} không thể sinh ra.</translation>
    </message>
    <message>
      <source>“{name}” must be above 0 here, and is {value:.4g} in some draws.</source>
      <translation>Ở đây “{name}” phải lớn hơn 0, nhưng bằng {value:.4g} trong một số mẫu rút.</translation>
    </message>
    <message>
      <source>“{name}” must be the whole of a Markov transition, since a state’s exits are converted together. Put any factor inside its brackets.</source>
      <translation>“{name}” phải là toàn bộ một chuyển tiếp Markov, vì các lối ra của trạng thái được quy đổi cùng nhau. Hãy đặt hệ số vào trong ngoặc.</translation>
    </message>
    <message>
      <source>“{name}” must be {expected}.</source>
      <translation>“{name}” phải là {expected}.</translation>
    </message>
    <message>
      <source>“{name}” must have one value for each “{column}”, but has several for “{label}”.</source>
      <translation>“{name}” phải có một giá trị cho mỗi “{column}”, nhưng có nhiều giá trị cho “{label}”.</translation>
    </message>
    <message>
      <source>“{name}” must lie between 0 and 1 here, and is {value:.4g} in some draws.</source>
      <translation>Ở đây “{name}” phải nằm giữa 0 và 1, nhưng bằng {value:.4g} trong một số mẫu rút.</translation>
    </message>
    <message>
      <source>“{name}” scatters only {scale:.2f} times as widely as the model allows, so the intervals may be wider than they need be.</source>
      <translation>“{name}” chỉ phân tán bằng {scale:.2f} lần mức mô hình cho phép, nên các khoảng có thể rộng hơn cần thiết.</translation>
    </message>
    <message>
      <source>“{name}” scatters {scale} times as widely as the model allows, so the intervals are too narrow. At worst the model is {where}. {remedy}</source>
      <translation>“{name}” phân tán gấp {scale} lần mức mô hình cho phép, nên các khoảng quá hẹp. Ở chỗ tệ nhất, mô hình {where}. {remedy}</translation>
    </message>
    <message>
      <source>“{name}” shapes the distribution of “{parameter}”. Vary “{parameter}” itself.</source>
      <translation>“{name}” định hình phân phối của “{parameter}”. Hãy thay đổi chính “{parameter}”.</translation>
    </message>
    <message>
      <source>“{name}” was changed in another program, and cannot be read as it is now. {reason}</source>
      <translation>“{name}” đã bị thay đổi trong chương trình khác và hiện không đọc được. {reason}</translation>
    </message>
    <message>
      <source>“{name}” was changed in another program, and has been read again.</source>
      <translation>“{name}” đã bị thay đổi trong chương trình khác và đã được đọc lại.</translation>
    </message>
    <message>
      <source>“{name}” was changed in another program, and you have edits here that are not saved.</source>
      <translation>“{name}” đã bị thay đổi trong chương trình khác, còn ở đây bạn có các chỉnh sửa chưa lưu.</translation>
    </message>
    <message>
      <source>“{name}” was changed in another program. {reason}</source>
      <translation>“{name}” đã bị thay đổi trong chương trình khác. {reason}</translation>
    </message>
    <message>
      <source>“{name}” was changed while the simulator was running. Start a new run.</source>
      <translation>“{name}” đã bị thay đổi khi trình mô phỏng đang chạy. Hãy bắt đầu lần chạy mới.</translation>
    </message>
    <message>
      <source>“{name}” was discounted as its expression states: {expression}.</source>
      <translation>“{name}” được chiết khấu như biểu thức của nó nêu: {expression}.</translation>
    </message>
    <message>
      <source>“{reader}” uses “{name}”, which would mean something else with this kind of data. Change or remove that first, or write the new family as a formula.</source>
      <translation>“{reader}” dùng “{name}”, vốn sẽ mang nghĩa khác với loại dữ liệu này. Hãy sửa hoặc xóa mục đó trước, hoặc viết họ phân phối mới dưới dạng công thức.</translation>
    </message>
    <message>
      <source>“{state}” has a rate of change that is written directly, which does not tell new infections from other changes. Write it as arrows.</source>
      <translation>“{state}” có tốc độ thay đổi được viết trực tiếp, nên không phân biệt được ca nhiễm mới với các thay đổi khác. Hãy viết nó bằng mũi tên.</translation>
    </message>
    <message>
      <source>“{state}” infects others, so it must be counted as infected too.</source>
      <translation>“{state}” lây cho người khác, nên cũng phải được tính là trạng thái nhiễm.</translation>
    </message>
    <message>
      <source>“{strategy}” against “{comparator}”.</source>
      <translation>“{strategy}” so với “{comparator}”.</translation>
    </message>
    <message>
      <source>“{strategy}” changes the dynamics, and yet only its cost differs from that of “{comparator}”. Check that what it changes acts after the time under “Changes act from”, and within the period that is counted.</source>
      <translation>“{strategy}” thay đổi động lực học, nhưng chỉ khác “{comparator}” về chi phí. Hãy kiểm tra rằng điều nó thay đổi có tác động sau thời điểm ở “Thay đổi có hiệu lực từ”, và trong giai đoạn được tính.</translation>
    </message>
    <message>
      <source>“{strategy}” changes the dynamics, and yet only its cost differs from that of “{comparator}”. Check that what it changes acts after “from”, and within the period that is counted.</source>
      <translation>“{strategy}” thay đổi động lực học, nhưng chỉ khác “{comparator}” về chi phí. Hãy kiểm tra rằng điều nó thay đổi có tác dụng sau “from” và trong giai đoạn được tính.</translation>
    </message>
    <message>
      <source>“{strategy}” gives no cost or no effect.</source>
      <translation>“{strategy}” không cho chi phí hoặc hiệu quả.</translation>
    </message>
    <message>
      <source>“{strategy}” gives the same results as “{comparator}” in every draw. Check that what it changes acts within the period that is counted.</source>
      <translation>“{strategy}” cho cùng kết quả với “{comparator}” ở mọi mẫu. Hãy kiểm tra rằng điều nó thay đổi có tác dụng trong giai đoạn được tính.</translation>
    </message>
    <message>
      <source>“{strategy}” sets its own “{name}”, so this would change only the other strategies. Use “{own}”, instead or as well.</source>
      <translation>“{strategy}” tự đặt “{name}” riêng, nên điều này chỉ thay đổi các chiến lược khác. Hãy dùng “{own}”, để thay thế hoặc bổ sung.</translation>
    </message>
    <message>
      <source>“{study}”, with {size:,} people, is worth {amount}, of the {most} for knowing what it measures.</source>
      <translation>“{study}”, với {size:,} người, đáng giá {amount}, trong {most} của việc biết chính xác điều nó đo.</translation>
    </message>
    <message>
      <source>“{symbol}” is not expected here.</source>
      <translation>“{symbol}” không hợp lệ ở đây.</translation>
    </message>
    <message>
      <source>“{table}” has changed since the run “{run}”.</source>
      <translation>“{table}” đã thay đổi kể từ lần chạy “{run}”.</translation>
    </message>
    <message>
      <source>“{table}” holds points read off a Kaplan–Meier curve.</source>
      <translation>“{table}” chứa các điểm đọc từ đường Kaplan–Meier.</translation>
    </message>
    <message>
      <source>“{target}” has several rows for one “{column}”, and no column that tells them apart as series. Add one, such as the region, or give the table a column of dates.</source>
      <translation>“{target}” có nhiều hàng cho một “{column}”, và không có cột nào tách chúng thành các chuỗi. Hãy thêm một cột như vùng, hoặc cho bảng một cột ngày tháng.</translation>
    </message>
    <message>
      <source>“{target}” is a running total. Its forecast is of the increase since the row before.</source>
      <translation>“{target}” là tổng tích lũy. Dự báo là của phần tăng so với hàng trước.</translation>
    </message>
    <message>
      <source>“{target}” is not a series of observations, so it has no forecast.</source>
      <translation>“{target}” không phải là chuỗi quan sát, nên không có dự báo.</translation>
    </message>
    <message>
      <source>“{target}” is observed at one time only, so it has no spacing for a forecast to follow.</source>
      <translation>“{target}” chỉ được quan sát ở một thời điểm, nên không có khoảng cách để dự báo đi theo.</translation>
    </message>
    <message>
      <source>“{target}” now has this curve: {family}. Run again to fit it.</source>
      <translation>“{target}” giờ có đường này: {family}. Hãy chạy lại để khớp.</translation>
    </message>
    <message>
      <source>“{text}” can be read in two ways. Write it again, with no mark but a point before any decimals.</source>
      <translation>“{text}” có thể hiểu theo hai cách. Hãy viết lại, chỉ dùng dấu chấm trước phần thập phân.</translation>
    </message>
    <message>
      <source>“{text}” could be one number or two. Type {one} for one, or {two} for two.</source>
      <translation>“{text}” có thể là một số hoặc hai số. Hãy nhập {one} nếu là một số, hoặc {two} nếu là hai.</translation>
    </message>
    <message>
      <source>“{text}” could be {whole} or a number with decimals. Type {whole} or {decimal}.</source>
      <translation>“{text}” có thể là {whole} hoặc một số thập phân. Hãy nhập {whole} hoặc {decimal}.</translation>
    </message>
    <message>
      <source>“{text}” could be {whole}, a number with decimals, or two numbers. Type {whole}, {one} or “{two}”.</source>
      <translation>“{text}” có thể là {whole}, một số thập phân, hoặc hai số. Hãy nhập {whole}, {one} hoặc “{two}”.</translation>
    </message>
    <message>
      <source>“{text}” is not a date. Write the year first, as in 2020-03-23.</source>
      <translation>“{text}” không phải là ngày. Hãy viết năm trước, như 2020-03-23.</translation>
    </message>
    <message>
      <source>“{text}” is not a time. Write a number, as the model counts time.</source>
      <translation>“{text}” không phải là thời điểm. Hãy viết một số, theo cách mô hình tính thời gian.</translation>
    </message>
    <message>
      <source>“{text}” is not an arrow. Write “S -&gt; I”, “-&gt; S” for an entry or “I -&gt;” for an exit.</source>
      <translation>“{text}” không phải mũi tên. Hãy viết “S -&gt; I”, “-&gt; S” cho dòng vào hoặc “I -&gt;” cho dòng ra.</translation>
    </message>
    <message>
      <source>“{value}” and “{other}” are different</source>
      <translation>“{value}” và “{other}” khác nhau</translation>
    </message>
    <message>
      <source>“{value}” and “{other}” are the same</source>
      <translation>“{value}” và “{other}” là một</translation>
    </message>
    <message>
      <source>“{value}” in the column “{column}”, on line {line} of “{file}”,</source>
      <translation>“{value}” trong cột “{column}”, ở dòng {line} của “{file}”,</translation>
    </message>
    <message>
      <source>“{value}” is a label</source>
      <translation>“{value}” là một nhãn</translation>
    </message>
    <message>
      <source>“{value}” is a missing value</source>
      <translation>“{value}” là giá trị thiếu</translation>
    </message>
    <message>
      <source>“{value}” is only the name of a column</source>
      <translation>“{value}” chỉ là tên của một cột</translation>
    </message>
    <message>
      <source>“{value}” means {meaning}</source>
      <translation>“{value}” nghĩa là {meaning}</translation>
    </message>
    <message>
      <source>“~” belongs only in a target's model, once, as in “cases ~ poisson(mean)”.</source>
      <translation>“~” chỉ dùng một lần trong mô hình của mục tiêu, như “cases ~ poisson(mean)”.</translation>
    </message>
    <message>
      <source>… for effects</source>
      <translation>… cho hiệu quả</translation>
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
      <translation>Hủy</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Lưu</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Bỏ đi</translation>
    </message>
    <message>
      <source>Don't Save</source>
      <translation>Không lưu</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Có</translation>
    </message>
    <message>
      <source>&amp;No</source>
      <translation>&amp;Không</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Mở</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Đóng</translation>
    </message>
  </context>
</TS>
