"""Inquiries to an online shop, for lesson 9. All are invented, and their topics are model-labelled.

The two versions of an inquiry use the same keywords, so both languages give the same word counts.
"""

import math

import pandas as pd

from clusterval.lessons.language import t

# Stems, looked for anywhere in a text, so that particles and endings do not matter.
_KEYWORDS = [
    ("배송", "deliver"),
    ("택배", "parcel"),
    ("주문", "order"),
    ("중단", "suspend"),
    ("결제", "pay"),
    ("카드", "card"),
    ("환불", "refund"),
    ("계정", "account"),
    ("로그인", "log"),
    ("비밀번호", "password"),
]
_SHIPPING = [
    ("어제 주문한 택배는 언제 배송되나요?", "When will the parcel I ordered yesterday be delivered?"),
    ("택배를 토요일에 배송받을 수 있나요?", "Can my parcel be delivered on Saturday?"),
    ("주문한 뒤에도 배송 주소를 바꿀 수 있나요?", "Can I change the delivery address after ordering?"),
    ("배송은 보통 며칠 걸리나요?", "How many days does delivery usually take?"),
    ("택배는 경비실로 배송해 주세요.", "Please deliver the parcel to reception."),
    ("두 주문을 택배 하나로 묶어 배송해 주세요.", "Please deliver both orders in one parcel."),
    ("배송 완료라는데 택배가 안 보여요.", "It says delivered, but I cannot find the parcel."),
    ("오늘 주문하면 내일 배송되나요?", "If I order today, will you deliver tomorrow?"),
    ("택배 송장 번호를 알려 주세요.", "What is the tracking number of my parcel?"),
    ("배송 기사님이 택배를 옆집에 두고 갔어요.", "The delivery driver left my parcel next door."),
    ("주문한 책의 배송이 하루 늦네요.", "Delivery of the book I ordered is a day late."),
    ("해외 배송도 되나요?", "Do you deliver abroad?"),
    ("택배 배송 전에 전화 부탁드립니다.", "Please ring before you deliver the parcel."),
    ("주문한 택배 중 하나만 배송됐어요.", "Only one of the parcels I ordered was delivered."),
    ("휴가 동안 정기 배송을 중단해 주세요.", "Please suspend my weekly delivery while I am away."),
    ("택배가 젖은 채로 배송됐습니다.", "The parcel was delivered wet."),
    ("배송비를 카드로 결제할 수 있나요?", "Can I pay for delivery by card?"),
    ("새벽 배송과 일반 배송은 뭐가 다른가요?", "How does express delivery differ from standard delivery?"),
    ("주문한 상품의 배송 조회가 안 됩니다.", "I cannot track the delivery of my order."),
    ("택배를 편의점으로 배송받고 싶어요.", "I would like my parcel delivered to a corner shop."),
    ("주문한 택배의 배송일을 미루고 싶어요.", "Could you deliver the parcel I ordered a little later?"),
    ("연휴에도 택배 배송이 중단되지 않지요?", "Parcel delivery is not suspended over the holiday, is it?"),
    ("배송 시간을 고를 수 있나요?", "Can I choose a delivery time?"),
    ("다른 사람의 택배가 배송됐어요.", "Someone else's parcel was delivered to me."),
]
_PAYMENT = [
    ("카드 결제가 계속 거절됩니다.", "My card payment keeps being declined."),
    ("결제가 두 번 됐으니 한 건은 카드로 환불해 주세요.", "The payment went through twice. Please refund my card."),
    ("할부로 결제할 수 있나요?", "Can I pay in instalments?"),
    ("취소한 결제는 언제 환불되나요?", "When will the cancelled payment be refunded?"),
    ("해외 카드로도 결제되나요?", "Can I pay with a foreign card?"),
    ("주문할 때 결제한 카드를 바꾸고 싶어요.", "I want to pay for my order with another card."),
    ("환불 금액이 결제 금액보다 적어요.", "The refund is smaller than my payment."),
    ("카드 결제 영수증을 보내 주세요.", "Please send a receipt for my card payment."),
    ("환불이 아직 카드에 반영되지 않았어요.", "The refund has not reached my card yet."),
    ("결제는 됐는데 주문 내역이 없어요.", "The payment went through, but there is no order."),
    ("결제한 카드를 해지했는데 환불이 되나요?", "Can you refund a payment made with a cancelled card?"),
    ("결제 화면에서 쿠폰이 적용되지 않아요.", "My voucher does not work on the payment page."),
    ("카드 두 장으로 나눠 결제하고 싶어요.", "I would like to split the payment between two cards."),
    ("배송비도 환불되나요?", "Will the delivery charge be refunded too?"),
    ("모르는 카드 결제 내역이 있습니다.", "There is a card payment that I do not recognise."),
    ("다음 달부터 자동 결제를 중단해 주세요.", "Please suspend my automatic payments from next month."),
    ("카드 결제를 취소하고 환불받고 싶어요.", "I want to cancel a card payment and get a refund."),
    ("결제할 때 카드 비밀번호 오류가 나요.", "My card password is rejected when I pay."),
    ("상품권으로 결제해도 환불되나요?", "Can I get a refund if I pay with a voucher?"),
    ("법인 카드 결제도 가능한가요?", "May I pay with a company card?"),
    ("주문을 취소했는데 결제 금액이 환불되지 않았어요.", "I cancelled the order, but my payment was not refunded."),
    ("카드 결제에 수수료가 붙나요?", "Is there a fee for paying by card?"),
    ("결제 수단을 현금으로 바꿀 수 있나요?", "Can I switch to paying in cash?"),
    ("카드를 등록했는데 결제 창에 안 나와요.", "My saved card is missing from the payment page."),
]
_ACCOUNT = [
    ("비밀번호를 잊어서 계정에 로그인할 수 없어요.", "I forgot my password and cannot log in to my account."),
    ("계정 비밀번호는 어디에서 바꾸나요?", "Where do I change my account password?"),
    ("새 휴대전화에서 계정 로그인이 안 돼요.", "I cannot log in to my account on my new phone."),
    ("계정을 삭제하고 싶습니다.", "I would like to delete my account."),
    ("비밀번호가 맞는데 로그인이 안 됩니다.", "My password is right, but I cannot log in."),
    ("로그인에 몇 번 실패했더니 계정이 잠겼어요.", "My account was locked after a few failed logins."),
    ("계정 비밀번호 재설정 메일이 오지 않아요.", "The email to reset my account password never came."),
    ("계정 두 개를 합칠 수 있나요?", "Can I merge two accounts?"),
    ("누가 제 계정에 로그인한 것 같아요.", "I think someone has logged in to my account."),
    ("비밀번호 없이 계정에 로그인할 수 있나요?", "Can I log in to my account without a password?"),
    ("계정에 저장된 카드를 지워 주세요.", "Please remove the card saved in my account."),
    ("로그인할 때마다 비밀번호를 바꾸라고 나와요.", "Each time I log in, I am told to change my password."),
    ("계정의 이메일 주소를 바꾸고 싶어요.", "I want to change the email address on my account."),
    ("휴면 계정에는 어떻게 로그인하나요?", "How do I log in to a dormant account?"),
    ("계정에 로그인해도 지난 주문이 안 보여요.", "I log in to my account but see no past orders."),
    ("임시 비밀번호로 계정 로그인이 안 돼요.", "The temporary password will not log me in to my account."),
    ("계정 비밀번호는 몇 자여야 하나요?", "How long must an account password be?"),
    ("제 계정이 왜 사용 중단됐나요?", "Why has my account been suspended?"),
    ("로그인 인증 문자가 오지 않습니다.", "The text with my login code does not arrive."),
    ("가족과 계정 하나로 로그인해도 되나요?", "May my family log in with the same account?"),
    ("계정의 기본 배송지를 바꾸고 싶어요.", "I want to change the delivery address in my account."),
    ("비밀번호를 바꾼 뒤로 계정 로그인이 자꾸 풀려요.", "Since I changed my password, my account keeps logging out."),
    ("계정 이름과 비밀번호를 모두 잊었어요.", "I have forgotten both my account name and my password."),
    ("계정의 로그인 기록을 보고 싶어요.", "Can I see the login history of my account?"),
]
_OUTAGE = [
    ("동네 전체에 택배 배송이 중단됐어요.", "Parcel delivery is suspended across our whole district."),
    ("일주일째 마을에 택배가 하나도 배송되지 않아요.", "Not one parcel has been delivered to our village for a week."),
    ("배송이 중단돼서 주문한 약을 못 받고 있어요.", "Delivery is suspended, and the medicine I ordered is stuck."),
    ("물류 센터 화재로 배송이 멈췄나요?", "Has the depot fire halted all deliveries?"),
    ("섬으로 오는 택배 배송이 전부 중단됐습니다.", "All parcel delivery to the island is suspended."),
    (
        "저희 단지는 아무도 주문한 택배를 배송받지 못했어요.",
        "Nobody on our estate has had an order or parcel delivered.",
    ),
    ("폭설로 택배 배송 차량이 사흘째 못 들어옵니다.", "Snow has kept the parcel delivery vans out for three days."),
    ("저희 지역 주문이 모두 배송 불가로 나와요.", "Every order in our area shows as undeliverable."),
    ("파업으로 택배 배송이 중단됐다고 합니다.", "I hear that a strike has suspended parcel delivery."),
    ("영업소가 닫혀서 택배가 배송되지 않고 쌓여 있어요.", "The depot is shut and undelivered parcels are piling up."),
    ("다리가 끊긴 뒤로 배송이 중단됐어요.", "Deliveries have been suspended since the bridge closed."),
    ("배송망 장애로 저희 가게 주문이 전부 묶였습니다.", "The delivery network is down and all our orders are stuck."),
    ("안내도 없이 시내 택배 배송이 중단됐네요.", "Parcel delivery in the city was suspended without notice."),
    ("침수 때문에 택배가 읍내로 못 들어와요.", "No parcels can reach the town because of the flood."),
    ("배송이 중단돼 요양원에서 주문한 식자재가 안 와요.", "With delivery suspended, our care home has no food orders."),
    ("이웃들 택배도 전부 닷새째 배송 대기예요.", "All my neighbours' parcels have awaited delivery for five days."),
    ("태풍으로 중단된 배송은 언제 재개되나요?", "When will deliveries suspended by the storm resume?"),
    ("분류장이 정전돼 택배 배송이 모두 멈췄대요.", "A power cut at the hub has halted all parcel deliveries."),
]


def keywords() -> list[str]:
    return [t(*pair) for pair in _KEYWORDS]


def inquiries(rare_share: float) -> pd.DataFrame:
    """The 72 everyday inquiries, then the fewest outage reports that make up `rare_share` (at most 0.2) of all.

    >>> inquiries(0.1).topic.value_counts().tolist()
    [24, 24, 24, 8]
    """
    everyday = len(_SHIPPING) + len(_PAYMENT) + len(_ACCOUNT)
    rare = math.ceil(round(everyday * rare_share / (1 - rare_share), 9))
    topics = {
        t("배송", "shipping"): _SHIPPING,
        t("결제", "payment"): _PAYMENT,
        t("계정", "account"): _ACCOUNT,
        t("배송 장애", "outage"): _OUTAGE[:rare],
    }
    rows = [(t(*pair), topic) for topic, pairs in topics.items() for pair in pairs]
    return pd.DataFrame(rows, columns=["text", "topic"])
